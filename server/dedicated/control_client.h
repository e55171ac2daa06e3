// matinee-server --do: sends one command to a running server, and prints its answer.
#pragma once

// As init scripts report a service that is not running.
enum { STATUS_NO_SERVER = 3 };

// Always prints a JSON object, and for a failure also a line on stderr. Returns the exit status.
int control_client_run(const char *path, const char *line);
