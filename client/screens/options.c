#include "screens/options.h"

#include "base/flags.h"
#include "base/words.h"

#include <stdio.h>

#define PROGRAM "matinee"

// The flags that Options does not hold just as they were given.
typedef struct {
    bool solo, couch, host, port, seat;
    const char *address, *room, *name;
    int role, skill;
} Given;

static bool read_flags(int argc, char **argv, Options *options, Given *given, int *status)
{
    Booking *booking = &options->booking;
    const Flag flags[] = {
        {"solo", NULL, TR_LATER("play alone"), .given = &given->solo},
        {"couch", NULL, TR_LATER("two players at one screen"), .given = &given->couch},
        {"host", NULL, TR_LATER("play, and let a friend join"), .given = &given->host},
        {"bind", "ADDRESS", TR_LATER("the address to host on (default: all)"), .text = &booking->bind},
        {"port", "N", TR_LATER("the UDP port to host on (default 7490; 0 picks a free one)"), &given->port,
         .integer = &booking->port, .high = UINT16_MAX},
        {"join", "HOST[:PORT]", TR_LATER("join a friend or a server"), .text = &given->address},
        {"as", NULL, TR_LATER("the seat to take (default: the first free one)"), &given->seat,
         .choice = &given->role, .choices = ROLE_NAMES, .choice_count = ROLE_COUNT},
        {"room", "NAME", TR_LATER("the room, which is made if absent (default main)"), .text = &given->room},
        {"name", "NAME", TR_LATER("your name"), .text = &given->name},
        {"against", NULL, TR_LATER("with --solo: a bot of this skill takes the other seat"),
         &booking->against_bot, .choice = &given->skill, .choices = SKILL_NAMES, .choice_count = SKILL_COUNT},
        {"stage", "NAME|FILE",
         TR_LATER("start at orchard, sea, loft, pit or a stage file, with no opening scene"),
         .text = &options->stage},
        {"resume", NULL, TR_LATER("take up the saved run"), .given = &options->resume},
        {"double-bill", NULL, TR_LATER("each plays Tansy once in the same act"),
         .given = &booking->opening.double_bill},
        {"second-house", NULL, TR_LATER("faster, with more foes"), .given = &booking->opening.second_house},
        {"record", "FILE", TR_LATER("write a replay"), .text = &booking->record_path},
        {"dev", NULL, TR_LATER("the tuning keys, F5 to F10; the run earns nothing"),
         .given = &booking->opening.dev},
        {"autoplay", NULL, TR_LATER("the expert bot holds the controls, and keeps a save of its own"),
         .given = &booking->autoplay},
        {"fullscreen", NULL, TR_LATER("fill the screen"), .given = &options->fullscreen},
        {"frame-rate", "N", TR_LATER("draw at most N frames a second (default: the display's rate)"),
         .integer = &options->frame_rate, .low = 10, .high = 1000},
        {"quit-after", "SECONDS", TR_LATER("stop by itself"), &options->quits,
         .seconds = &options->quit_after},
        {"screenshot", "FILE.png", TR_LATER("write the last frame on the way out"),
         .text = &options->screenshot_path},
        {"report", "FILE", TR_LATER("write a JSON report on the way out"), .text = &options->report_path},
    };
    Usage usage = {PROGRAM,
                   TR_LATER("Paper Matinee, a toy-theatre side-scroller for one or two. With no flags, it "
                            "shows the playbill."),
                   flags, COUNT_OF(flags)};
    return flags_parse(&usage, argc, argv, status);
}

// NULL if they go together.
static const char *find_clash(const Options *options, const Given *given)
{
    const Booking *booking = &options->booking;
    const Opening *opening = &booking->opening;
    bool joins = given->address != NULL;
    bool alone = !joins && !given->host && !given->couch;
    if (given->solo + given->couch + given->host + joins > 1)
        return TR("choose one of --solo, --couch, --host and --join");
    if ((booking->bind || given->port) && options->booked && !given->host)
        return TR("--bind and --port are for hosting; to join, write --join HOST:PORT");
    if (joins && (opening->dev || options->resume))
        return TR("--dev and --resume are only for your own game, not with --join");
    if (booking->against_bot && !alone)
        return TR("--against goes with --solo");
    if (given->couch && given->seat)
        return TR("--couch takes both seats, so --as does not go with it");
    if (alone && given->seat && given->role == ROLE_AUDIENCE)
        return TR("--as audience needs --join or --host; to watch the bot, use --autoplay");
    if (alone && opening->double_bill && !booking->against_bot)
        return TR("--double-bill needs two: add --couch, --host, --join or --against");
    if (options->resume && (options->stage || opening->double_bill || opening->second_house))
        return TR("--resume takes up a run as it was, without --stage, --double-bill or --second-house");
    return NULL;
}

static bool copy_text(const char *flag, const char *text, char *to, size_t size, int *status)
{
    if (!text || (size_t)snprintf(to, size, "%s", text) < size)
        return true;
    *status = flags_misuse(PROGRAM, TR("%s takes at most %zu bytes"), flag, size - 1);
    return false;
}

bool options_parse(int argc, char **argv, Options *options, int *status)
{
    *options = (Options){.booking.port = DEFAULT_PORT};
    Booking *booking = &options->booking;
    Given given = {.role = WISH_FIRST_FREE, .skill = SKILL_AVERAGE};
    if (!read_flags(argc, argv, options, &given, status))
        return false;
    booking->mode = given.address ? MODE_JOIN : given.host ? MODE_HOST : given.couch ? MODE_COUCH : MODE_SOLO;
    booking->seat = (SeatWish)given.role;
    booking->skill = (Skill)given.skill;
    options->booked = booking->mode != MODE_SOLO || given.solo || given.seat || options->stage ||
                      options->resume || booking->against_bot || booking->autoplay ||
                      booking->opening.double_bill || booking->opening.second_house;
    const char *clash = find_clash(options, &given);
    if (clash) {
        *status = flags_misuse(PROGRAM, "%s", clash);
        return false;
    }
    return copy_text("--join", given.address, booking->address, sizeof booking->address, status) &&
           copy_text("--room", given.room, booking->room, sizeof booking->room, status) &&
           copy_text("--name", given.name, booking->name, sizeof booking->name, status);
}
