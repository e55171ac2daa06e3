// The server's end of the control socket. A client sends one line, gets one line of JSON, and is
// disconnected. No call waits, and each does a bounded amount of work, whatever the clients do.
#pragma once

#include "base/files.h"
#include "base/sockets.h"
#include "dedicated/control_command.h"

// A client has this long to send its command, and as long again to read the answer.
enum { CONTROL_CLIENT_SECONDS = 5, CONTROL_CLIENT_CAP = 16 };

typedef struct ControlServer ControlServer;

ControlServer *control_server_open(const char *path, Error *error);
// Removes the socket's file. Takes NULL.
void control_server_close(ControlServer *control);

// Accepts, reads and writes. It answers a malformed command by itself.
void control_server_serve(ControlServer *control, Micros now);
// The command that has waited longest; false if there is none. One answer must follow before the next.
bool control_server_take(ControlServer *control, ControlCommand *command);
// Takes over `answer`.
void control_server_answer(ControlServer *control, Blob answer, Micros now);

// While this is true, serve it again soon. Otherwise it is enough to wait for what it adds to the set.
bool control_server_has_clients(const ControlServer *control);
void control_server_watch(const ControlServer *control, WaitSet *set);
