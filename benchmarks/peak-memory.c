/* Usage: peak-memory PROGRAM [ARGUMENT...]
 * Prints the program's peak resident memory in KiB, in place of its output. A child's peak starts
 * at its parent's, so the parent has to be as small as this. */
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

int
main(int argc, char **argv)
{
  pid_t child = argc > 1 ? fork() : -1;
  struct rusage usage;
  int status;

  if (child == 0) {
    if (freopen("/dev/null", "w", stdout) != NULL)
      execv(argv[1], argv + 1);
    _exit(1);
  }
  if (child < 0 || wait4(child, &status, 0, &usage) < 0 || status != 0)
    return 1;
  printf("%ld\n", usage.ru_maxrss);
  return 0;
}
