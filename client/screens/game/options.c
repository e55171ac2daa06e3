#include "screens/game/options.h"

#include "base/document.h"
#include "base/flags.h"
#include "base/language.h"
#include "base/password.h"
#include "base/words.h"
#include "settings/language.h"

#include <stdio.h>
#include <string.h>

#define PROGRAM "matinee"

// The flags that Options does not hold just as they were given.
typedef struct {
    bool solo, couch, host, port, seat;
    const char *address, *room, *name, *key;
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
        {"unlisted", NULL, TR_LATER("make a room that only its code leads to; give that code as --room"),
         .given = &booking->unlisted},
        {"password-file", "FILE", TR_LATER("the password to give when joining, or to ask for when hosting"),
         .text = &options->password_path},
        {"accept-key", "FINGERPRINT", TR_LATER("trust the server's key, though it has changed"),
         .text = &given->key},
        {"open-router", NULL, TR_LATER("when hosting, ask the router to open the port (UPnP)"),
         .given = &booking->opens_router},
        {"name", "NAME", TR_LATER("your name"), .text = &given->name},
        {"against", NULL, TR_LATER("with --solo: a bot of this skill takes the other seat"),
         &booking->against_bot, .choice = &given->skill, .choices = SKILL_NAMES, .choice_count = SKILL_COUNT},
        {"stage", "NAME|FILE",
         TR_LATER("start at orchard, sea, loft, pit or a stage file, with no opening scene"),
         .text = &options->stage},
        {"resume", NULL, TR_LATER("take up a saved run (default: the newest)"), .given = &options->resume},
        {"slot", "N", TR_LATER("the slot to resume, or to save in (default: a spare one)"),
         .integer = &booking->slot, .low = 1, .high = SLOT_COUNT},
        {"race", NULL, TR_LATER("race the ghost of your quickest run"), .given = &booking->race},
        {"double-bill", NULL, TR_LATER("each plays Tansy once in the same act"),
         .given = &booking->opening.double_bill},
        {"second-house", NULL, TR_LATER("faster, with more foes"), .given = &booking->opening.second_house},
        {"record", "FILE", TR_LATER("write a replay"), .text = &booking->record_path},
        {"replay", "FILE", TR_LATER("watch a replay"), .text = &options->replay_path},
        {"edit", "FILE", TR_LATER("open a stage in the editor; it is made if absent"),
         .text = &options->edit_path},
        {"dev", NULL, TR_LATER("the tuning keys, F5 to F10; the run earns nothing"),
         .given = &booking->opening.dev},
        {"autoplay", NULL, TR_LATER("the expert bot holds the controls, and keeps a save of its own"),
         .given = &booking->autoplay},
        {"lang", "CODE", TR_LATER("the language, such as en, fr or de (default: as in the settings)"),
         .text = &options->language},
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
    if (options->booked + (options->edit_path != NULL) + (options->replay_path != NULL) > 1)
        return TR("--edit and --replay go neither with each other nor with a way of playing");
    if (joins && opening->dev)
        return TR("--dev is only for your own game, not with --join");
    if (given->key && !joins)
        return TR("--accept-key goes with --join");
    if (booking->unlisted && !booking_is_shared(booking))
        return TR("--unlisted goes with --join or --host");
    if (booking->opens_router && options->booked && !given->host)
        return TR("--open-router goes with --host");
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

// Ahead of the other flags, so that --help and any complaint are in that language.
static void speak_as_flagged(int argc, char **argv)
{
    static const char JOINED[] = "--lang=";
    for (int i = 1; i < argc; i++) {
        const char *code = strncmp(argv[i], JOINED, strlen(JOINED)) == 0 ? argv[i] + strlen(JOINED)
                           : strcmp(argv[i - 1], "--lang") == 0          ? argv[i]
                                                                         : "";
        if (language_find(code))
            language_follow(code);
    }
}

static bool check_language(const char *code, int *status)
{
    if (!code || language_find(code))
        return true;
    char codes[LANGUAGE_COUNT * LANGUAGE_SIZE] = "";
    for (int i = 0; i < LANGUAGE_COUNT; i++) {
        size_t used = strlen(codes);
        snprintf(codes + used, sizeof codes - used, "%s%s", i ? "|" : "", LANGUAGES[i].code);
    }
    Error error;
    error_set(&error, TR("\"%s\" is not one of %s"), code, codes);
    *status = flags_misuse(PROGRAM, "--lang: %s", error.text);
    return false;
}

bool options_parse(int argc, char **argv, Options *options, int *status)
{
    *options = (Options){.booking.port = DEFAULT_PORT};
    Booking *booking = &options->booking;
    Given given = {.role = WISH_FIRST_FREE, .skill = SKILL_AVERAGE};
    speak_as_flagged(argc, argv);
    if (!read_flags(argc, argv, options, &given, status) || !check_language(options->language, status))
        return false;
    booking->mode = given.address ? MODE_JOIN : given.host ? MODE_HOST : given.couch ? MODE_COUCH : MODE_SOLO;
    booking->seat = (SeatWish)given.role;
    booking->skill = (Skill)given.skill;
    options->booked = booking->mode != MODE_SOLO || given.solo || given.seat || options->stage ||
                      options->resume || booking->against_bot || booking->autoplay ||
                      booking->opening.double_bill || booking->opening.second_house || booking->race ||
                      booking->slot;
    // Nobody is asked which saved run may be replaced, so none is, unless it is the bot's own.
    booking->spare_only = booking->mode == MODE_JOIN || !booking->autoplay;
    booking->trust.pins = true;
    const char *clash = find_clash(options, &given);
    if (clash) {
        *status = flags_misuse(PROGRAM, "%s", clash);
        return false;
    }
    return copy_text("--join", given.address, booking->address, sizeof booking->address, status) &&
           copy_text("--accept-key", given.key, booking->trust.accepted_key,
                     sizeof booking->trust.accepted_key, status) &&
           copy_text("--room", given.room, booking->room, sizeof booking->room, status) &&
           copy_text("--name", given.name, booking->name, sizeof booking->name, status);
}

static bool look_up_password(Options *options, Error *error)
{
    Password password = {""};
    if (options->password_path && !password_read(options->password_path, &password, error))
        return false;
    snprintf(options->booking.trust.password, PASSWORD_SIZE, "%s", password.text);
    return true;
}

// The visit loads a file for itself. This is so that a bad one is refused before any window opens.
static bool look_up_stage(Options *options, const Content *content, Error *error)
{
    Booking *booking = &options->booking;
    const char *stage = options->stage;
    if (!stage)
        return true;
    // An act of the show is saved like any run of it, so it is not booked as a stage apart.
    booking->opening.stage = show_act_named(content, stage);
    if (booking->opening.stage)
        return true;
    booking->stage = path_format("%s", stage);
    booking->servers_stage = booking->mode == MODE_JOIN && name_is_plain(stage) &&
                             !content_find(content, stage) && !file_exists(stage);
    if (booking->servers_stage)
        return true;
    Content *trial = content_branch(content, 0, error);
    bool found = trial && content_find_or_load(trial, stage, error);
    if (trial)
        content_destroy(trial);
    return found;
}

static bool look_up_saved_run(Options *options, const Content *content, Error *error)
{
    Booking *booking = &options->booking;
    SavesOwner owner = booking_owner(booking);
    SavedRun saved = {0};
    if (!options->resume)
        return true;
    bool sound = booking->slot == SLOT_UNCHOSEN
                     ? saved_run_load(content, owner, &saved, &options->notice)
                     : saved_slot_load(content, owner, booking->slot, &saved, &options->notice);
    if (!saved.stage)
        return error_set(error, "%s", sound ? TR("there is no saved run to resume") : options->notice.text);
    opening_resume(&booking->opening, &saved);
    booking->slot = saved.slot;
    return true;
}

bool options_look_up(Options *options, const Content *content, Error *error)
{
    return look_up_password(options, error) && look_up_stage(options, content, error) &&
           look_up_saved_run(options, content, error);
}
