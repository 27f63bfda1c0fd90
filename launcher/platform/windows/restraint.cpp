// Restricted tokens and Jobs.
#include "platform/windows/restraint.hpp"

#include <array>
#include <memory>
#include <vector>

#include "platform/sandbox.hpp"
#include "platform/windows/system.hpp"

// This needs <windows.h> first.
#include <aclapi.h>

namespace parlor::platform {
namespace {

using LocalMemory = std::unique_ptr<void, decltype(&::LocalFree)>;

class KnownSid {
 public:
  explicit KnownSid(WELL_KNOWN_SID_TYPE type) {
    DWORD size = sizeof room_;
    if (!::CreateWellKnownSid(type, nullptr, room_.data(), &size)) fail_on("CreateWellKnownSid");
  }
  PSID get() { return room_.data(); }

 private:
  std::array<DWORD, SECURITY_MAX_SID_SIZE / sizeof(DWORD)> room_{};
};

/// A structure, and all that it points to.
template <class Facts>
class TokenFacts {
 public:
  TokenFacts(const Descriptor& token, TOKEN_INFORMATION_CLASS kind) {
    DWORD size = 0;
    ::GetTokenInformation(handle_of(token), kind, nullptr, 0, &size);
    room_.resize(size / sizeof(void*) + 1);
    if (!::GetTokenInformation(handle_of(token), kind, room_.data(), size, &size)) {
      fail_on("GetTokenInformation");
    }
  }
  Facts* operator->() { return reinterpret_cast<Facts*>(room_.data()); }

 private:
  std::vector<void*> room_;
};

/// A copy of the list, in which restricted tokens have those rights too.
LocalMemory granting(PACL list, DWORD rights) {
  KnownSid restricted(WinRestrictedCodeSid);
  EXPLICIT_ACCESSW entry{.grfAccessPermissions = rights, .grfAccessMode = GRANT_ACCESS};
  ::BuildTrusteeWithSidW(&entry.Trustee, restricted.get());
  PACL longer = nullptr;
  ::SetEntriesInAclW(1, &entry, list, &longer);
  return {longer, ::LocalFree};
}

template <class Facts>
void set_in_token(const Descriptor& token, TOKEN_INFORMATION_CLASS kind, Facts facts) {
  if (!::SetTokenInformation(handle_of(token), kind, &facts, sizeof facts)) {
    fail_on("SetTokenInformation");
  }
}

template <class Facts>
void set_in_job(const Descriptor& job, JOBOBJECTINFOCLASS kind, Facts facts) {
  if (!::SetInformationJobObject(handle_of(job), kind, &facts, sizeof facts)) {
    fail_on("SetInformationJobObject");
  }
}

}  // namespace

Descriptor restricted_token(Restraint restraint) {
  HANDLE opened = nullptr;
  constexpr DWORD uses =
      TOKEN_DUPLICATE | TOKEN_QUERY | TOKEN_ASSIGN_PRIMARY | TOKEN_ADJUST_DEFAULT;
  if (!::OpenProcessToken(::GetCurrentProcess(), uses, &opened)) fail_on("OpenProcessToken");
  const Descriptor own = owning(opened);

  // A right must then be granted to one of these as well. The user is not among them.
  std::vector<SID_AND_ATTRIBUTES> allowed;
  std::array everybody = {KnownSid(WinWorldSid), KnownSid(WinBuiltinUsersSid),
                          KnownSid(WinRestrictedCodeSid)};
  TokenFacts<TOKEN_GROUPS> groups(own, TokenGroups);
  if (restraint == Restraint::strict) {
    for (KnownSid& sid : everybody) allowed.push_back({sid.get(), 0});
    // The desktop, which a program opens as it starts, belongs to the logon.
    for (const auto& [sid, attributes] : std::span(&groups->Groups[0], groups->GroupCount)) {
      if ((attributes & SE_GROUP_LOGON_ID) == SE_GROUP_LOGON_ID) allowed.push_back({sid, 0});
    }
  }
  KnownSid administrators(WinBuiltinAdministratorsSid);
  SID_AND_ATTRIBUTES denied{administrators.get(), 0};
  if (!::CreateRestrictedToken(handle_of(own), DISABLE_MAX_PRIVILEGE, 1, &denied, 0, nullptr,
                               allowed.size(), allowed.data(), &opened)) {
    fail_on("CreateRestrictedToken");
  }
  Descriptor token = owning(opened);

  // Or else it could not open its own threads.
  TokenFacts<TOKEN_DEFAULT_DACL> usual(token, TokenDefaultDacl);
  if (const LocalMemory list = granting(usual->DefaultDacl, GENERIC_ALL)) {
    set_in_token(token, TokenDefaultDacl, TOKEN_DEFAULT_DACL{static_cast<PACL>(list.get())});
  }
  KnownSid low(WinLowLabelSid);
  set_in_token(token, TokenIntegrityLevel, TOKEN_MANDATORY_LABEL{{low.get(), SE_GROUP_INTEGRITY}});
  return token;
}

// A disk without such lists needs none. After any other failure the helper says that it cannot
// load.
void let_helpers_load(const std::filesystem::path& library) {
  std::wstring name = library.native();
  PACL present = nullptr;
  PSECURITY_DESCRIPTOR whole = nullptr;
  ::GetNamedSecurityInfoW(name.data(), SE_FILE_OBJECT, DACL_SECURITY_INFORMATION, nullptr, nullptr,
                          &present, nullptr, &whole);
  const LocalMemory held(whole, ::LocalFree);
  if (present == nullptr) return;
  if (const LocalMemory list = granting(present, FILE_GENERIC_READ | FILE_EXECUTE)) {
    ::SetNamedSecurityInfoW(name.data(), SE_FILE_OBJECT, DACL_SECURITY_INFORMATION, nullptr,
                            nullptr, static_cast<PACL>(list.get()), nullptr);
  }
}

Descriptor make_job(bool for_helper) {
  Descriptor job = owning(::CreateJobObjectW(nullptr, nullptr));
  if (!job) fail_on("CreateJobObject");
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
  limits.BasicLimitInformation.LimitFlags =
      JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
  if (for_helper) {
    limits.BasicLimitInformation.LimitFlags |=
        JOB_OBJECT_LIMIT_ACTIVE_PROCESS | JOB_OBJECT_LIMIT_PROCESS_MEMORY;
    limits.BasicLimitInformation.ActiveProcessLimit = 1;
    limits.ProcessMemoryLimit = confined_memory;
    set_in_job(job, JobObjectBasicUIRestrictions,
               JOBOBJECT_BASIC_UI_RESTRICTIONS{JOB_OBJECT_UILIMIT_ALL});
  }
  set_in_job(job, JobObjectExtendedLimitInformation, limits);
  return job;
}

}  // namespace parlor::platform
