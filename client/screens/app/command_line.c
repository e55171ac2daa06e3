#include "screens/app/command_line.h"

#include "base/flags.h"
#include "base/json_document.h"
#include "base/language.h"
#include "base/password.h"
#include "base/translation.h"
#include "settings/language.h"

#include <stdio.h>
#include <string.h>

#define PROGRAM "matinee"

// The flags that CommandLine does not hold just as they were given.
typedef struct {
    bool solo, couch, host, port, seat;
    const char *address, *room, *name, *key;
    int role, skill;
} Given;

static bool read_flags(int argc, char **argv, CommandLine *options, Given *given, int *status)
{
    LaunchOptions *launch = &options->booking;
    const Flag flags[] = {
        {"solo", NULL, TR_LATER("play alone"), .given = &given->solo},
        {"couch", NULL, TR_LATER("two players at one screen"), .given = &given->couch},
        {"host", NULL, TR_LATER("play, and let a friend join"), .given = &given->host},
        {"bind", "ADDRESS", TR_LATER("the address to host on (default: all)"), .text = &launch->bind},
        {"port", "N", TR_LATER("the UDP port to host on (default 7490; 0 picks a free one)"), &given->port,
         .integer = &launch->port, .high = UINT16_MAX},
        {"join", "HOST[:PORT]", TR_LATER("join a friend or a server"), .text = &given->address},
        {"as", NULL, TR_LATER("the seat to take (default: the first free one)"), &given->seat,
         .choice = &given->role, .choices = ROLE_NAMES, .choice_count = ROLE_COUNT},
        {"room", "NAME", TR_LATER("the room, which is made if absent (default main)"), .text = &given->room},
        {"unlisted", NULL, TR_LATER("make a room that only its code leads to; give that code as --room"),
         .given = &launch->unlisted},
        {"password-file", "FILE", TR_LATER("the password to give when joining, or to ask for when hosting"),
         .text = &options->password_path},
        {"accept-key", "FINGERPRINT", TR_LATER("trust the server's key, though it has changed"),
         .text = &given->key},
        {"open-router", NULL, TR_LATER("when hosting, ask the router to open the port (UPnP)"),
         .given = &launch->opens_router},
        {"name", "NAME", TR_LATER("your name"), .text = &given->name},
        {"against", NULL, TR_LATER("with --solo: a bot of this skill takes the other seat"),
         &launch->against_bot, .choice = &given->skill, .choices = SKILL_NAMES, .choice_count = SKILL_COUNT},
        {"stage", "NAME|FILE",
         TR_LATER("start at orchard, sea, loft, pit or a stage file, with no opening scene"),
         .text = &options->stage},
        {"resume", NULL, TR_LATER("take up a saved run (default: the newest)"), .given = &options->resume},
        {"slot", "N", TR_LATER("the slot to resume, or to save in (default: a spare one)"),
         .integer = &launch->slot, .low = 1, .high = SLOT_COUNT},
        {"race", NULL, TR_LATER("race the ghost of your quickest run"), .given = &launch->races_ghost},
        {"double-bill", NULL, TR_LATER("each plays Tansy once in the same act"),
         .given = &launch->setup.double_bill},
        {"second-house", NULL, TR_LATER("faster, with more foes"), .given = &launch->setup.second_house},
        {"record", "FILE", TR_LATER("write a replay"), .text = &launch->record_path},
        {"replay", "FILE", TR_LATER("watch a replay"), .text = &options->replay_path},
        {"edit", "FILE", TR_LATER("open a stage in the editor; it is made if absent"),
         .text = &options->edit_path},
        {"dev", NULL, TR_LATER("the tuning keys, F5 to F10; the run earns nothing"),
         .given = &launch->setup.dev},
        {"autoplay", NULL, TR_LATER("the expert bot holds the controls, and keeps a save of its own"),
         .given = &launch->autoplay},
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
static const char *find_clash(const CommandLine *options, const Given *given)
{
    const LaunchOptions *launch = &options->booking;
    const RoomSetup *setup = &launch->setup;
    bool joins = given->address != NULL;
    bool alone = !joins && !given->host && !given->couch;
    if (given->solo + given->couch + given->host + joins > 1)
        return TR("choose one of --solo, --couch, --host and --join");
    if ((launch->bind || given->port) && options->booked && !given->host)
        return TR("--bind and --port are for hosting; to join, write --join HOST:PORT");
    if (options->booked + (options->edit_path != NULL) + (options->replay_path != NULL) > 1)
        return TR("--edit and --replay go neither with each other nor with a way of playing");
    if (joins && setup->dev)
        return TR("--dev is only for your own game, not with --join");
    if (given->key && !joins)
        return TR("--accept-key goes with --join");
    if (launch->unlisted && !launch_is_online(launch))
        return TR("--unlisted goes with --join or --host");
    if (launch->opens_router && options->booked && !given->host)
        return TR("--open-router goes with --host");
    if (launch->against_bot && !alone)
        return TR("--against goes with --solo");
    if (given->couch && given->seat)
        return TR("--couch takes both seats, so --as does not go with it");
    if (alone && given->seat && given->role == ROLE_AUDIENCE)
        return TR("--as audience needs --join or --host; to watch the bot, use --autoplay");
    if (alone && setup->double_bill && !launch->against_bot)
        return TR("--double-bill needs two: add --couch, --host, --join or --against");
    if (options->resume && (options->stage || setup->double_bill || setup->second_house))
        return TR("--resume takes up a run as it was, without --stage, --double-bill or --second-house");
    return NULL;
}

static bool copy_text(const char *flag, const char *text, char *to, size_t size, int *status)
{
    if (!text || (size_t)snprintf(to, size, "%s", text) < size)
        return true;
    *status = flags_usage_error(PROGRAM, TR("%s takes at most %zu bytes"), flag, size - 1);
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
            settings_apply_language(code);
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
    *status = flags_usage_error(PROGRAM, "--lang: %s", error.text);
    return false;
}

bool command_line_parse(int argc, char **argv, CommandLine *options, int *status)
{
    *options = (CommandLine){.booking.port = DEFAULT_PORT};
    LaunchOptions *launch = &options->booking;
    Given given = {.role = SEAT_CHOICE_FIRST_FREE, .skill = SKILL_AVERAGE};
    speak_as_flagged(argc, argv);
    if (!read_flags(argc, argv, options, &given, status) || !check_language(options->language, status))
        return false;
    launch->mode = given.address ? MODE_JOIN : given.host ? MODE_HOST : given.couch ? MODE_COUCH : MODE_SOLO;
    launch->seat = (SeatChoice)given.role;
    launch->skill = (Skill)given.skill;
    options->booked = launch->mode != MODE_SOLO || given.solo || given.seat || options->stage ||
                      options->resume || launch->against_bot || launch->autoplay ||
                      launch->setup.double_bill || launch->setup.second_house || launch->races_ghost ||
                      launch->slot;
    // Nobody is asked which saved run may be replaced, so none is, unless it is the bot's own.
    launch->free_slot_only = launch->mode == MODE_JOIN || !launch->autoplay;
    launch->trust.pins_key = true;
    const char *clash = find_clash(options, &given);
    if (clash) {
        *status = flags_usage_error(PROGRAM, "%s", clash);
        return false;
    }
    return copy_text("--join", given.address, launch->address, sizeof launch->address, status) &&
           copy_text("--accept-key", given.key, launch->trust.accepted_key, sizeof launch->trust.accepted_key,
                     status) &&
           copy_text("--room", given.room, launch->room, sizeof launch->room, status) &&
           copy_text("--name", given.name, launch->name, sizeof launch->name, status);
}

static bool look_up_password(CommandLine *options, Error *error)
{
    Password password = {""};
    if (options->password_path && !password_read(options->password_path, &password, error))
        return false;
    snprintf(options->booking.trust.password, PASSWORD_SIZE, "%s", password.text);
    return true;
}

// The visit loads a file for itself. This is so that a bad one is refused before any window opens.
static bool look_up_stage(CommandLine *options, const Content *content, Error *error)
{
    LaunchOptions *launch = &options->booking;
    const char *stage = options->stage;
    if (!stage)
        return true;
    // An act of the show is saved like any run of it, so it is not booked as a stage apart.
    launch->setup.stage = show_find_act(content, stage);
    if (launch->setup.stage)
        return true;
    launch->stage = path_format("%s", stage);
    launch->stage_on_server = launch->mode == MODE_JOIN && name_is_plain(stage) &&
                              !content_find(content, stage) && !file_exists(stage);
    if (launch->stage_on_server)
        return true;
    Content *trial = content_fork(content, 0, error);
    bool found = trial && content_find_or_load(trial, stage, error);
    if (trial)
        content_destroy(trial);
    return found;
}

static bool look_up_saved_run(CommandLine *options, const Content *content, Error *error)
{
    LaunchOptions *launch = &options->booking;
    ProfileOwner owner = launch_saves_owner(launch);
    SavedRun saved = {0};
    if (!options->resume)
        return true;
    bool sound = launch->slot == SLOT_UNCHOSEN
                     ? save_file_load_latest(content, owner, &saved, &options->notice)
                     : save_file_load(content, owner, launch->slot, &saved, &options->notice);
    if (!saved.stage)
        return error_set(error, "%s", sound ? TR("there is no saved run to resume") : options->notice.text);
    room_setup_resume(&launch->setup, &saved);
    launch->slot = saved.slot;
    return true;
}

bool command_line_resolve(CommandLine *options, const Content *content, Error *error)
{
    return look_up_password(options, error) && look_up_stage(options, content, error) &&
           look_up_saved_run(options, content, error);
}
