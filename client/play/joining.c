#include "play/state.h"

#include "base/words.h"
#include "net/dial.h"

#include <assert.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#define GOODBYE_PATIENCE SECONDS(1)
#define GOODBYE_STEP MILLISECONDS(5)

static bool copy_label(char *label, const char *text, const char *what, Error *error)
{
    if (strlen(text) >= LABEL_SIZE)
        return error_set(error, TR("%s is longer than %d bytes"), what, LABEL_SIZE - 1);
    if (!label_is_clean(text))
        return error_set(error, TR("%s must be UTF-8 text with no control characters"), what);
    memcpy(label, text, strlen(text) + 1);
    return true;
}

static bool prepare(Play *play, const PlayRequest *request, Error *error)
{
    Join *join = &play->join;
    *join = (Join){.version = PROTOCOL_VERSION,
                   .content_hash = play->content->hash,
                   .seat = request->seat,
                   .wants_journal = request->record_path != NULL,
                   .opening = request->opening};
    if (request->opening.stage)
        join->stage = stage_mark(request->opening.stage);
    if (request->record_path)
        play->record_path = path_format("%s", request->record_path);
    const char *room = request->room && *request->room ? request->room : "main";
    return copy_label(join->room, room, TR("The room's name"), error) &&
           copy_label(join->name, request->name ? request->name : "", TR("The player's name"), error) &&
           (!request->record_path || recorder_can_write(request->record_path, error));
}

Play *play_join_over(const Content *content, Link *link, const char *server_name, const PlayRequest *request,
                     Error *error)
{
    Play *play = calloc(1, sizeof *play);
    if (!play) {
        error_set(error, TR("out of memory"));
    } else {
        play->content = content;
        play->link = link;
        snprintf(play->server_name, sizeof play->server_name, "%s", server_name);
        play->foresight.programme = &play->programme;
        play->foresight.timeline = &play->timeline;
        bool every_member_is_in_the_table = schema_build(&play->schema, NULL);
        assert(every_member_is_in_the_table);
        if (prepare(play, request, error))
            return play;
    }
    link->destroy(link);
    free(play);
    return NULL;
}

Play *play_join(const Content *content, const char *address, const PlayRequest *request, Error *error)
{
    Address server;
    Link *link = address_parse(address, &server, error) ? dial(&server, error) : NULL;
    if (!link)
        return NULL;
    char name[sizeof server.host + 16];
    snprintf(name, sizeof name, "%s:%d", server.host, server.port);
    return play_join_over(content, link, name, request, error);
}

// The server answers a goodbye with the last of the journal.
static void say_goodbye(Play *play)
{
    Packet packet;
    leave_write(&packet);
    play_send(play, &packet, DELIVERY_CERTAIN);
    play->link->flush(play->link);
    for (Micros waited = 0; play->recorder && waited < GOODBYE_PATIENCE; waited += GOODBYE_STEP) {
        play_listen(play);
        if (play->state == PLAY_FAILED)
            break;
        play->link->wait(play->link, GOODBYE_STEP);
    }
}

bool play_leave(Play *play, Error *error)
{
    if (!play)
        return true;
    if (play->opened && play->state != PLAY_FAILED)
        say_goodbye(play);
    play->link->destroy(play->link);
    bool written = recorder_close(play->recorder, error);
    free(play);
    return written;
}

void play_fail(Play *play, const char *format, ...)
{
    if (play->state == PLAY_FAILED)
        return;
    play->state = PLAY_FAILED;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(play->failure.text, sizeof play->failure.text, format, arguments);
    va_end(arguments);
    if (play->opened) {
        play->link->hang_up(play->link, 0, FAREWELL_NONE);
        play->link->flush(play->link);
    }
}

static const Level *own_copy_of(Play *play, const StageMark *mark)
{
    const Level *level = stage_marked(play->content, mark);
    if (!level && content_find(play->content, mark->name))
        play_fail(play, TR("The stage \"%s\" on %s differs from this copy's."), mark->name,
                  play->server_name);
    else if (!level)
        play_fail(play,
                  TR("That room plays the stage \"%s\", which this copy lacks. Give its file with --stage."),
                  mark->name);
    return level;
}

bool play_hear_welcome(Play *play, Reader *in)
{
    Welcome welcome;
    if (play->welcomed || !welcome_read(in, &welcome))
        return false;
    Programme *programme = &play->programme;
    *programme = (Programme){.tuning = &play->content->tuning,
                             .cast = &play->content->cast,
                             .act_count = welcome.act_count,
                             .rehearsal = own_copy_of(play, &welcome.rehearsal)};
    for (int32_t act = 0; act < welcome.act_count; act++)
        programme->acts[act] = own_copy_of(play, &welcome.acts[act]);
    if (play->state == PLAY_FAILED)
        return true;
    play->welcomed = true;
    play->sets_pace = welcome.sets_pace;
    play->round_trip = play->now - play->asked_at;
    if (play->join.wants_journal) {
        Error error;
        play->recorder = recorder_open(play->record_path.text, play->content, programme, &error);
        if (!play->recorder)
            play_fail(play, "%s", error.text);
    }
    return true;
}

static const char *plain_cause(int32_t cause)
{
    switch (cause) {
    case FAREWELL_OTHER_CONTENT:
        return TR("the server has other tuning or another cast than this copy");
    case FAREWELL_HERO_TAKEN:
        return TR("the hero's seat is taken");
    case FAREWELL_UNDERSTUDY_TAKEN:
        return TR("the Understudy's seat is taken");
    case FAREWELL_SEATS_TAKEN:
        return TR("both seats are taken; you can join the audience, or another room");
    case FAREWELL_AUDIENCE_FULL:
        return TR("that room's audience is full");
    case FAREWELL_SERVER_FULL:
        return TR("the server is full");
    case FAREWELL_NO_DEV:
        return TR("a dedicated server does not allow --dev");
    case FAREWELL_BAD_BOOKMARK:
        return TR("the saved show does not fit its stage");
    case FAREWELL_MALFORMED:
        return TR("the server could not read what this program sent");
    case FAREWELL_SILENT:
        return TR("the server heard nothing from this program for too long");
    case FAREWELL_CLOSING:
        return TR("the server has shut down");
    default:
        return TR("the server closed the connection");
    }
}

void play_fail_for(Play *play, int32_t farewell_cause)
{
    if (play->state == PLAY_ON)
        play_fail(play, TR("Disconnected from %s: %s."), play->server_name, plain_cause(farewell_cause));
    else
        play_fail(play, TR("Could not join %s: %s."), play->server_name, plain_cause(farewell_cause));
}

bool play_hear_farewell(Play *play, Reader *in)
{
    Farewell farewell;
    if (!farewell_read(in, &farewell))
        return false;
    const char *server = play->server_name;
    if (farewell.cause == FAREWELL_OTHER_VERSION)
        play_fail(play,
                  TR("%s speaks protocol version %d, and this program version %d. Update the older one."),
                  server, farewell.version, PROTOCOL_VERSION);
    else if (farewell.cause == FAREWELL_UNKNOWN_STAGE)
        play_fail(play, TR("%s has no stage \"%s\". A server offers more with --stages."), server,
                  play->join.stage.name);
    else if (farewell.cause == FAREWELL_OTHER_STAGE)
        play_fail(play, TR("The stage \"%s\" on %s differs from this copy's."), play->join.stage.name,
                  server);
    else
        play_fail_for(play, farewell.cause);
    return true;
}
