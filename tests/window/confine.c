/* confine FOLDER PROGRAM [ARGUMENT...]
 *
 * Runs PROGRAM so that it, and any copy that it forks, can start no program, use no network and
 * write only below FOLDER. If the kernel cannot promise all that, PROGRAM does not run. This guards
 * against a monkey's accidents, and is no prison for hostile code.
 */
#include <errno.h>
#include <fcntl.h>
#include <linux/filter.h>
#include <linux/landlock.h>
#include <linux/seccomp.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <sys/prctl.h>
#include <sys/random.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

enum {
  EXIT_REFUSED = 125
};

#define LOAD(field) BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, field))
#define SKIP_UNLESS(value, count) BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, value, 0, count)
#define ALLOW BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)
#define DENY BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EACCES)

/* Each version of Landlock adds a bit for each new right: here, moving files and truncating them.
 */
static uint64_t
get_writing_rights(long version)
{
  int n_rights = version >= 3 ? 15 : version == 2 ? 14 : 13;

  return ((1ULL << n_rights) - 1) &
         ~(LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR);
}

static bool
grant(long rules, const char *path, uint64_t rights)
{
  struct landlock_path_beneath_attr rule = {rights, open(path, O_PATH | O_CLOEXEC)};

  return syscall(SYS_landlock_add_rule, rules, LANDLOCK_RULE_PATH_BENEATH, &rule, 0) == 0;
}

static bool
limit_writing(const char *folder)
{
  long version = syscall(SYS_landlock_create_ruleset, NULL, 0, LANDLOCK_CREATE_RULESET_VERSION);
  struct landlock_ruleset_attr limited = {.handled_access_fs = get_writing_rights(version)};
  long rules = syscall(SYS_landlock_create_ruleset, &limited, sizeof limited, 0);

  return rules >= 0 && grant(rules, folder, limited.handled_access_fs) &&
         grant(rules, "/dev/null", LANDLOCK_ACCESS_FS_WRITE_FILE) &&
         syscall(SYS_landlock_restrict_self, rules, 0) == 0;
}

/* Our own execve() must pass. It shows `ticket` in two spare arguments, and the ticket goes with
 * the memory that it replaces. */
static bool
limit_calls(const uint32_t ticket[2])
{
  struct sock_filter filter[] = {
      LOAD(nr),

      SKIP_UNLESS(SYS_execveat, 1),
      DENY,

      SKIP_UNLESS(SYS_execve, 6),
      LOAD(args[3]),
      SKIP_UNLESS(ticket[0], 3),
      LOAD(args[4]),
      SKIP_UNLESS(ticket[1], 1),
      ALLOW,
      DENY,

      SKIP_UNLESS(SYS_socket, 4),
      LOAD(args[0]),
      SKIP_UNLESS(AF_UNIX, 1),
      ALLOW,
      DENY,

      ALLOW,
  };
  struct sock_fprog program = {sizeof filter / sizeof *filter, filter};

  return prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) == 0;
}

int
main(int argc, char **argv)
{
  uint32_t ticket[2];

  errno = EINVAL;
  if (argc >= 3 && getrandom(ticket, sizeof ticket, 0) == sizeof ticket &&
      prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 && limit_writing(argv[1]) && limit_calls(ticket))
    syscall(SYS_execve, argv[2], argv + 2, environ, (long)ticket[0], (long)ticket[1]);
  perror("confine");
  return EXIT_REFUSED;
}
