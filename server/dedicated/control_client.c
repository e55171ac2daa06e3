#include "dedicated/control_client.h"

#include "base/flags.h"
#include "base/local_socket.h"
#include "base/text.h"
#include "dedicated/config.h"
#include "dedicated/control_answer.h"
#include "dedicated/control_command.h"

#include <string.h>

// A reload answers once it has read every stage.
enum { PATIENCE_SECONDS = 60 };

static json_t *receive_answer(Socket handle, const char *path, Error *error)
{
    Blob text;
    FILE *gathered = memory_stream_open(&text);
    char piece[4096];
    int64_t size = 0;
    while (gathered && (size = local_socket_read(handle, piece, sizeof piece)) > 0)
        fwrite(piece, 1, (size_t)size, gathered);
    json_t *answer = memory_stream_close(gathered, &text) ? json_loadb(text.bytes, text.size, 0, NULL) : NULL;
    blob_free(&text);
    if (json_is_boolean(json_object_get(answer, "ok")))
        return answer;
    json_decref(answer);
    if (size == 0)
        error_set(error, "%s: no answer within %d s; the command may still be carried out", path,
                  PATIENCE_SECONDS);
    else
        error_set(error, "%s: the connection ended without an answer", path);
    return NULL;
}

// NULL comes with the error and the status.
static json_t *ask(const char *path, const char *line, int *status, Error *error)
{
    *status = STATUS_USAGE_ERROR;
    if (!control_command_parse(line, strlen(line), &(ControlCommand){0}, error))
        return NULL;
    bool absent = false;
    Socket handle = local_socket_connect(path, SECONDS(PATIENCE_SECONDS), &absent, error);
    *status = absent ? STATUS_NO_SERVER : STATUS_FAILED;
    if (absent)
        error_set(error, "no server is listening on %s", path);
    if (handle == NO_SOCKET)
        return NULL;
    // It has been read as one command, so any line end in it stands for a space.
    char sent[CONTROL_LINE_SIZE];
    size_t size = strlen(line);
    for (size_t i = 0; i < size; i++)
        sent[i] = (char)(line[i] == '\n' ? ' ' : line[i]);
    sent[size] = '\n';
    local_socket_write(handle, sent, size + 1);
    json_t *answer = receive_answer(handle, path, error);
    socket_close(handle);
    return answer;
}

int control_client_run(const char *path, const char *line)
{
    int status = STATUS_FAILED;
    Error error = {""};
    json_t *answer = ask(path, line, &status, &error);
    if (!answer)
        answer = answer_create(error.text);
    if (json_is_true(json_object_get(answer, "ok")))
        status = STATUS_OK;
    if (!answer_print(stdout, answer)) {
        error_print(SERVER_PROGRAM, "cannot print the answer");
        status = STATUS_FAILED;
    }
    const char *cause = json_string_value(json_object_get(answer, "error"));
    if (cause)
        error_print(SERVER_PROGRAM, "%s", cause);
    json_decref(answer);
    return status;
}
