/* old_kernel PROGRAM ARGUMENT...: runs it as if the kernel had neither Landlock nor seccomp. */
#include <errno.h>
#include <seccomp.h>
#include <unistd.h>

int main(int count, char** arguments) {
  scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ALLOW);
  seccomp_rule_add(filter, SCMP_ACT_ERRNO(ENOSYS), SCMP_SYS(landlock_create_ruleset), 0);
  seccomp_rule_add(filter, SCMP_ACT_ERRNO(ENOSYS), SCMP_SYS(seccomp), 0);
  if (count > 1 && seccomp_load(filter) == 0) execv(arguments[1], arguments + 1);
  seccomp_release(filter);
  return 127;
}
