// Giving up, for good, all that a game has no need of: limits, Landlock and seccomp.
#include "platform/sandbox.hpp"

#include <fcntl.h>
#include <linux/capability.h>
#include <linux/landlock.h>
#include <linux/seccomp.h>
#include <malloc.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <memory>
#include <span>
#include <system_error>

#include <parlor/text.hpp>

#include "platform/posix/system.hpp"
#include "platform/process.hpp"

namespace parlor::platform {
namespace {

void require_success(long result, const char* step) {
  if (result < 0) throw std::system_error(errno, std::generic_category(), step);
}

// ---- Limits ----

void lower_limit(decltype(RLIMIT_AS) resource, rlim_t most) {
  rlimit limit{};
  require_success(::getrlimit(resource, &limit), "getrlimit");
  limit.rlim_cur = limit.rlim_max = std::min(limit.rlim_cur, most);
  require_success(::setrlimit(resource, &limit), "setrlimit");
}

/// A few megabytes, or terabytes under AddressSanitizer.
rlim_t mapped_bytes() {
  const Descriptor pages(::open("/proc/self/statm", O_RDONLY | O_CLOEXEC));
  std::array<char, 32> text{};
  require_success(::read(pages.get(), text.data(), text.size() - 1), "/proc/self/statm");
  return std::strtoull(text.data(), nullptr, 10) * static_cast<rlim_t>(::getpagesize());
}

/// If memory runs out all the same, the kernel should end this process before any other.
bool volunteer_for_killing() {
  const Descriptor score(::open("/proc/self/oom_score_adj", O_WRONLY | O_CLOEXEC));
  return ::write(score.get(), "1000", 4) > 0;
}

void limit_resources() {
  volunteer_for_killing();
  ::mallopt(M_ARENA_MAX, 2);  // Each arena reserves 64 MB of the allowance.
  lower_limit(RLIMIT_AS, mapped_bytes() + confined_memory);
  lower_limit(RLIMIT_CORE, 0);
  lower_limit(RLIMIT_FSIZE, 0);
  lower_limit(RLIMIT_NOFILE, 32);
  // Output beyond what the launcher passes on fails, without ending the game.
  std::signal(SIGPIPE, SIG_IGN);
}

void drop_privileges() {
  __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
  std::array<__user_cap_data_struct, _LINUX_CAPABILITY_U32S_3> none{};
  ::syscall(SYS_capset, &header, none.data());
  require_success(::prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), "no_new_privs");
}

// ---- Files ----

constexpr std::array readable_paths = {"/lib",
                                       "/lib64",
                                       "/usr/lib",
                                       "/usr/lib64",
                                       "/usr/local/lib",
                                       "/etc/ld.so.cache",
                                       "/sys/devices/system/cpu"};

long landlock_version() {
  return ::syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION);
}

/// Each right is a bit, and later versions add to them:
///   bit      15     14        13     12 ... 0
///            ioctl  truncate  refer  execute, read, write, make, remove
///   version  5      3         2      1
std::uint64_t all_file_rights(long version) {
  const int count = version >= 5 ? 16 : static_cast<int>(12 + std::min(version, 3L));
  return (std::uint64_t{1} << count) - 1;
}

/// This fails for a path that is missing, and for a file in memory, which needs no rule.
void allow_reading(const Descriptor& rules, int descriptor) {
  const landlock_path_beneath_attr rule{LANDLOCK_ACCESS_FS_READ_FILE, descriptor};
  ::syscall(SYS_landlock_add_rule, rules.get(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0);
}

void restrict_files(bool has_library) {
  const landlock_ruleset_attr handled{all_file_rights(landlock_version())};
  const Descriptor rules(
      static_cast<int>(::syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0)));
  require_success(rules.get(), "Landlock");
  if (has_library) allow_reading(rules, helper_library);
  for (const char* path : readable_paths) {
    allow_reading(rules, Descriptor(::open(path, O_PATH | O_CLOEXEC)).get());
  }
  require_success(::syscall(SYS_landlock_restrict_self, rules.get(), 0), "Landlock");
}

// ---- System calls ----

/// On descriptors that are already open. The sanitizers probe memory with a pipe.
constexpr std::array descriptor_calls = {
    SCMP_SYS(read),     SCMP_SYS(readv),  SCMP_SYS(pread64), SCMP_SYS(write), SCMP_SYS(writev),
    SCMP_SYS(recvfrom), SCMP_SYS(sendto), SCMP_SYS(recv),    SCMP_SYS(send),  SCMP_SYS(lseek),
    SCMP_SYS(poll),     SCMP_SYS(ppoll),  SCMP_SYS(close),   SCMP_SYS(pipe),  SCMP_SYS(pipe2)};

/// What the loader asks about files.
constexpr std::array loader_calls = {SCMP_SYS(fstat), SCMP_SYS(fstat64), SCMP_SYS(newfstatat),
                                     SCMP_SYS(fstatat64), SCMP_SYS(statx)};

constexpr std::array memory_calls = {SCMP_SYS(brk),    SCMP_SYS(mmap),   SCMP_SYS(mmap2),
                                     SCMP_SYS(munmap), SCMP_SYS(mremap), SCMP_SYS(mprotect),
                                     SCMP_SYS(madvise)};

constexpr std::array thread_calls = {
    SCMP_SYS(futex),       SCMP_SYS(futex_time64),      SCMP_SYS(set_robust_list), SCMP_SYS(rseq),
    SCMP_SYS(sched_yield), SCMP_SYS(sched_getaffinity), SCMP_SYS(getpid),          SCMP_SYS(gettid),
    SCMP_SYS(exit),        SCMP_SYS(exit_group)};

constexpr std::array signal_calls = {SCMP_SYS(rt_sigaction), SCMP_SYS(rt_sigprocmask),
                                     SCMP_SYS(rt_sigreturn), SCMP_SYS(sigaltstack),
                                     SCMP_SYS(restart_syscall)};

constexpr std::array time_and_chance_calls = {SCMP_SYS(clock_gettime), SCMP_SYS(clock_gettime64),
                                              SCMP_SYS(clock_getres),  SCMP_SYS(gettimeofday),
                                              SCMP_SYS(nanosleep),     SCMP_SYS(clock_nanosleep),
                                              SCMP_SYS(pause),         SCMP_SYS(getrusage),
                                              SCMP_SYS(sysinfo),       SCMP_SYS(getrandom)};

bool has_seccomp() {
  std::uint32_t action = SECCOMP_RET_ERRNO;
  return ::syscall(SYS_seccomp, SECCOMP_GET_ACTION_AVAIL, 0, &action) == 0;
}

void require_filter(int result) {
  if (result < 0) throw std::system_error(-result, std::generic_category(), "seccomp");
}

void restrict_system_calls() {
  const std::unique_ptr<void, void (*)(scmp_filter_ctx)> filter(
      ::seccomp_init(SCMP_ACT_ERRNO(EPERM)), ::seccomp_release);
  const auto allow_if = [&](int call, scmp_arg_cmp condition) {
    require_filter(::seccomp_rule_add_array(filter.get(), SCMP_ACT_ALLOW, call, 1, &condition));
  };
  const auto allow = [&](std::span<const int> calls) {
    for (const int call : calls) {
      require_filter(::seccomp_rule_add(filter.get(), SCMP_ACT_ALLOW, call, 0));
    }
  };
  allow(descriptor_calls);
  allow(loader_calls);
  allow(memory_calls);
  allow(thread_calls);
  allow(signal_calls);
  allow(time_and_chance_calls);
  allow_if(SCMP_SYS(openat), {2, SCMP_CMP_MASKED_EQ, O_ACCMODE | O_CREAT | O_TRUNC, O_RDONLY});
  allow_if(SCMP_SYS(clone), {0, SCMP_CMP_MASKED_EQ, CLONE_THREAD, CLONE_THREAD});
  allow_if(SCMP_SYS(tgkill), {0, SCMP_CMP_EQ, static_cast<scmp_datum_t>(::getpid())});
  // A filter cannot see clone3's flags. Told that it does not exist, the C library uses clone.
  require_filter(::seccomp_rule_add(filter.get(), SCMP_ACT_ERRNO(ENOSYS), SCMP_SYS(clone3), 0));
  require_filter(::seccomp_load(filter.get()));
}

}  // namespace

std::optional<Parent> find_parent(int count, char** arguments) {
  const auto id = count == 2 ? number(arguments[1]) : std::nullopt;
  if (!id || ::prctl(PR_SET_PDEATHSIG, SIGKILL) != 0 || ::getppid() != *id) return std::nullopt;
  return Parent{Channel(Descriptor(helper_channel)),
                "/proc/self/fd/" + std::to_string(helper_library)};
}

Confinement available_confinement(const std::filesystem::path& /*helper*/) {
  const bool filters = has_seccomp();
  return {.files = landlock_version() > 0, .network = filters, .programs = filters};
}

void confine(const std::filesystem::path& library) {
  limit_resources();
  drop_privileges();
  if (landlock_version() > 0) restrict_files(!library.empty());
  if (has_seccomp()) restrict_system_calls();
}

}  // namespace parlor::platform
