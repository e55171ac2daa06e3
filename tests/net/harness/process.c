#include "harness/process.h"

#include "base/clock.h"
#include "base/paths.h"

#include <assert.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#define PATIENCE SECONDS(60)

void process_start(Process *process, const char *const *arguments)
{
    *process = (Process){.out_file = tmpfile(), .err_file = tmpfile()};
    assert(process->out_file && process->err_file);
    process->id = fork();
    assert(process->id >= 0);
    if (process->id > 0)
        return;
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    dup2(fileno(process->out_file), STDOUT_FILENO);
    dup2(fileno(process->err_file), STDERR_FILENO);
    setenv("LC_ALL", "C", 1);
    execv(arguments[0], (char *const *)arguments);
    perror(arguments[0]);
    _exit(127);
}

static void read_so_far(FILE *file, char *text, size_t size)
{
    ssize_t length = pread(fileno(file), text, size - 1, 0);
    text[length > 0 ? length : 0] = '\0';
}

static void read_both(Process *process)
{
    read_so_far(process->out_file, process->out, sizeof process->out);
    read_so_far(process->err_file, process->err, sizeof process->err);
}

bool process_await_output(Process *process, const char *text)
{
    for (Micros end = clock_now() + PATIENCE; clock_now() < end;
         clock_sleep_until(clock_now() + MILLISECONDS(5))) {
        read_both(process);
        if (strstr(process->out, text) || strstr(process->err, text))
            return true;
    }
    fprintf(stderr, "It never said \"%s\", but:\n%s%s", text, process->out, process->err);
    return false;
}

int process_finish(Process *process, int signal_number)
{
    if (signal_number != 0)
        kill(process->id, signal_number);
    int status = 0;
    waitpid(process->id, &status, 0);
    read_both(process);
    fclose(process->out_file);
    fclose(process->err_file);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

int process_run(Process *process, const char *const *arguments)
{
    process_start(process, arguments);
    return process_finish(process, 0);
}

ListenAddress process_listen_address(Process *server)
{
    ListenAddress listening = {0};
    bool ready = process_await_output(server, "listening on 127.0.0.1:");
    assert(ready);
    listening.port = (int)strtol(strchr(server->out, ':') + 1, NULL, 10);
    snprintf(listening.text, sizeof listening.text, "127.0.0.1:%d", listening.port);
    return listening;
}

double process_cpu_ms(pid_t id)
{
    clockid_t clock = 0;
    struct timespec used = {0};
    if (clock_getcpuclockid(id, &clock) == 0)
        clock_gettime(clock, &used);
    return (double)used.tv_sec * 1e3 + (double)used.tv_nsec / 1e6;
}

long process_kilobytes(pid_t id, const char *key)
{
    FILE *status = fopen(path_format("/proc/%d/status", id).text, "r");
    long kilobytes = 0;
    for (char line[256]; status && fgets(line, sizeof line, status);) {
        if (strncmp(line, key, strlen(key)) == 0)
            kilobytes = strtol(line + strlen(key) + 1, NULL, 10);
    }
    if (status)
        fclose(status);
    return kilobytes;
}
