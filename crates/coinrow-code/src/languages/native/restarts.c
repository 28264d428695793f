// Linked into a whole program. Given a plan, it forks once for each input before any of the program's
// own code has run. restarts.rs describes the plan and the files.
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

enum { OUTPUTS = 3, NAME = 256 };

static void redirect(int stream, const char* name, int flags) {
    const int file = open(name, flags, 0600);
    if (file < 0 || dup2(file, stream) < 0 || close(file) != 0) _exit(1);
}

static void try_change(long change, long milliseconds) {
    char number[NAME];
    snprintf(number, sizeof number, "%ld", change);
    const struct itimerval limit = {{0, 0}, {milliseconds / 1000, milliseconds % 1000 * 1000}};
    if (setenv("COINROW_CHANGE", number, 1) != 0 || setitimer(ITIMER_PROF, &limit, NULL) != 0) _exit(1);
}

// The lowest priority that is not reserved, so that it comes before the program's own constructors.
__attribute__((constructor(101))) static void coinrow_restarts(void) {
    const char* plan = getenv("COINROW_RESTARTS");
    char input[NAME], outputs[OUTPUTS][NAME], kept[NAME];
    if (plan == NULL || sscanf(plan, "%255s %255s %255s %255s", input, outputs[0], outputs[1], outputs[2]) != 4) return;
    const int progress = open("coinrow.each/done", O_WRONLY | O_APPEND | O_CREAT, 0600);
    char* changes = getenv("COINROW_CHANGES");
    const long milliseconds = changes == NULL ? 0 : strtol(changes, &changes, 10);
    for (int run = 0;; run++) {
        snprintf(kept, sizeof kept, "coinrow.each/%d.in", run);
        if (rename(kept, input) != 0) _exit(0);
        const long change = changes == NULL ? 0 : strtol(changes, &changes, 10);
        const pid_t child = fork();
        if (child == 0) {
            redirect(STDIN_FILENO, input, O_RDONLY);
            redirect(STDOUT_FILENO, outputs[OUTPUTS - 1], O_WRONLY | O_CREAT | O_TRUNC);
            if (changes != NULL) try_change(change, milliseconds);
            return;
        }
        int status = 1;
        if (child < 0 || waitpid(child, &status, 0) < 0 || (status != 0 && changes == NULL)) _exit(1);
        for (int output = 0; output < OUTPUTS; output++) {
            snprintf(kept, sizeof kept, "coinrow.each/%d.%d", run, output);
            rename(outputs[output], kept);
            if (status != 0) unlink(kept);
        }
        if (write(progress, ".", 1) != 1) _exit(1);
    }
}
