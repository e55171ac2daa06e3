// The real programs as child processes.
#pragma once

#include <jansson.h>
#include <stdbool.h>
#include <sys/types.h>

typedef struct {
    pid_t id;
    FILE *out_file, *err_file;
    char out[4096], err[4096]; // as far as they have been read
} Process;

// The arguments end with NULL. The child is killed if this program dies.
void process_start(Process *process, const char *const *arguments);
// Waits for the text on stdout or stderr; false if the child has not said it in a long while.
bool process_await_output(Process *process, const char *text);
// The exit status, or 128 and the signal. `signal_number` may be 0, to wait without one.
int process_finish(Process *process, int signal_number);
int process_run(Process *process, const char *const *arguments);

typedef struct {
    char text[32];
    int port;
} ListenAddress;

// What a server says that it is listening on.
ListenAddress process_listen_address(Process *server);
double process_cpu_ms(pid_t id);
// A line of /proc/ID/status, such as "VmRSS", in kilobytes.
long process_kilobytes(pid_t id, const char *key);

#define ARGUMENTS(...) ((const char *const[]){__VA_ARGS__, NULL})
