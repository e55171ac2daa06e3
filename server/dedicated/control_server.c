#include "dedicated/control_server.h"

#include "base/local_socket.h"
#include "base/text.h"
#include "dedicated/control_answer.h"

#include <stdlib.h>
#include <string.h>

enum { WRITE_SLICE_BYTES = 64 << 10 };

typedef enum { CLIENT_UNUSED, CLIENT_SENDING, CLIENT_QUEUED, CLIENT_TAKEN, CLIENT_RECEIVING } ClientState;

typedef struct {
    ClientState state;
    Micros since; // it has been in that state
    Socket handle;
    char line[CONTROL_LINE_SIZE];
    ControlCommand command;
    Blob answer;
    size_t passed; // bytes of the line, and then of the answer
} Client;

struct ControlServer {
    LocalListener listener;
    Client clients[CONTROL_CLIENT_CAP];
};

ControlServer *control_server_open(const char *path, Error *error)
{
    ControlServer *control = calloc(1, sizeof *control);
    if (control ? local_listener_open(&control->listener, path, error) : error_set(error, "out of memory"))
        return control;
    error_at(error, "cannot listen for commands");
    free(control);
    return NULL;
}

static void disconnect_client(Client *client)
{
    if (client->state != CLIENT_UNUSED)
        socket_close(client->handle);
    blob_free(&client->answer);
    client->state = CLIENT_UNUSED;
}

void control_server_close(ControlServer *control)
{
    if (!control)
        return;
    local_listener_close(&control->listener);
    for (int i = 0; i < CONTROL_CLIENT_CAP; i++)
        disconnect_client(&control->clients[i]);
    free(control);
}

// NULL if none is in that state.
static Client *oldest_in(ControlServer *control, ClientState state)
{
    Client *oldest = NULL;
    for (Client *client = control->clients; client < control->clients + CONTROL_CLIENT_CAP; client++) {
        if (client->state == state && (!oldest || client->since < oldest->since))
            oldest = client;
    }
    return oldest;
}

// Clients that stall give way to a new one, so they cannot lock the operator out.
static void accept_client(ControlServer *control, Micros now)
{
    Client *slot = oldest_in(control, CLIENT_UNUSED);
    slot = slot ? slot : oldest_in(control, CLIENT_SENDING);
    slot = slot ? slot : oldest_in(control, CLIENT_RECEIVING);
    Socket handle = slot ? local_listener_accept(&control->listener) : NO_SOCKET;
    if (handle == NO_SOCKET)
        return;
    disconnect_client(slot);
    *slot = (Client){.state = CLIENT_SENDING, .since = now, .handle = handle};
}

static void write_answer(Client *client)
{
    size_t left = client->answer.size - client->passed;
    int64_t size = local_socket_write(client->handle, client->answer.bytes + client->passed,
                                      left < WRITE_SLICE_BYTES ? left : WRITE_SLICE_BYTES);
    if (size == LOCAL_SOCKET_ENDED || (size_t)size == left)
        disconnect_client(client);
    else
        client->passed += (size_t)size;
}

static void begin_answer(Client *client, Blob answer, Micros now)
{
    client->state = CLIENT_RECEIVING;
    client->since = now;
    client->answer = answer;
    client->passed = 0;
    if (answer.size > 0)
        write_answer(client);
    else
        disconnect_client(client);
}

static void refuse(Client *client, const char *cause, Micros now)
{
    Blob answer;
    FILE *out = memory_stream_open(&answer);
    if (out) {
        answer_write(out, answer_create(cause));
        fputc('\n', out);
    }
    if (!memory_stream_close(out, &answer))
        blob_free(&answer);
    begin_answer(client, answer, now);
}

static void read_command(Client *client, Micros now)
{
    int64_t size = local_socket_read(client->handle, client->line + client->passed,
                                     sizeof client->line - client->passed);
    client->passed += size > 0 ? (size_t)size : 0;
    const char *line_end = memchr(client->line, '\n', client->passed);
    if (!line_end && size != LOCAL_SOCKET_ENDED && client->passed < sizeof client->line)
        return;
    Error error;
    if (control_command_parse(client->line, line_end ? (size_t)(line_end - client->line) : client->passed,
                              &client->command, &error)) {
        client->state = CLIENT_QUEUED;
        client->since = now;
    } else {
        refuse(client, error.text, now);
    }
}

void control_server_serve(ControlServer *control, Micros now)
{
    accept_client(control, now);
    for (Client *client = control->clients; client < control->clients + CONTROL_CLIENT_CAP; client++) {
        if (client->state == CLIENT_SENDING)
            read_command(client, now);
        else if (client->state == CLIENT_RECEIVING)
            write_answer(client);
        bool its_turn = client->state == CLIENT_SENDING || client->state == CLIENT_RECEIVING;
        if (its_turn && now - client->since > SECONDS(CONTROL_CLIENT_SECONDS))
            disconnect_client(client);
    }
}

bool control_server_take(ControlServer *control, ControlCommand *command)
{
    Client *client = oldest_in(control, CLIENT_QUEUED);
    if (!client)
        return false;
    client->state = CLIENT_TAKEN;
    *command = client->command;
    return true;
}

void control_server_answer(ControlServer *control, Blob answer, Micros now)
{
    begin_answer(oldest_in(control, CLIENT_TAKEN), answer, now);
}

bool control_server_has_clients(const ControlServer *control)
{
    for (int i = 0; i < CONTROL_CLIENT_CAP; i++) {
        if (control->clients[i].state != CLIENT_UNUSED)
            return true;
    }
    return false;
}

void control_server_watch(const ControlServer *control, WaitSet *set)
{
    wait_set_add(set, control->listener.handle);
}
