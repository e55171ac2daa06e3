#include "screens/app/command_line.h"

#include "base/files.h"
#include "base/flags.h"
#include "base/json_document.h"
#include "base/translation.h"
#include "net/join_target.h"
#include "settings/settings_file.h"

#include <stdio.h>
#include <string.h>

#define PROGRAM "matinee"

// Flag values that are converted or checked before they go into a CommandLine.
typedef struct {
    bool solo, couch, host, port, seat, handicap_given;
    const char *address, *room, *name, *key;
    int role, skill, handicap;
} RawFlags;

static bool read_flags(int argc, char **argv, CommandLine *flags, RawFlags *raw, int *status)
{
    LaunchOptions *launch = &flags->launch;
    const Flag table[] = {
        {"solo", NULL, TR_LATER("play alone"), .given = &raw->solo},
        {"couch", NULL, TR_LATER("two players on this computer"), .given = &raw->couch},
        {"host", NULL, TR_LATER("host a game that a friend can join"), .given = &raw->host},
        {"bind", "ADDRESS", TR_LATER("the address to host on (default: all)"), .text = &launch->bind},
        {"port", "N", TR_LATER("the UDP port to host on (default 7490; 0 picks a free one)"), &raw->port,
         .integer = &launch->port, .high = UINT16_MAX},
        {"web", NULL,
         TR_LATER("when hosting, let friends join in a browser, on the TCP port of the same number"),
         .given = &launch->web},
        {"public-url", "URL", TR_LATER("with --web: what links begin with, behind a proxy or a tunnel"),
         .text = &launch->public_url},
        {"join", "HOST[:PORT]|LINK", TR_LATER("join a friend’s game or a dedicated server"),
         .text = &raw->address},
        {"as", NULL, TR_LATER("your role; the understudy plays the enemies (default: the first free one)"),
         &raw->seat, .choice = &raw->role, .choices = ROLE_NAMES, .choice_count = ROLE_COUNT},
        {"room", "NAME", TR_LATER("the room to join, or to create if it does not exist (default main)"),
         .text = &raw->room},
        {"unlisted", NULL, TR_LATER("create an unlisted room; others join by giving its code as --room"),
         .given = &launch->unlisted},
        {"password-file", "FILE",
         TR_LATER("a file with the password to send when joining, or to require when hosting"),
         .text = &flags->password_path},
        {"accept-key", "FINGERPRINT", TR_LATER("accept a server key that has changed since you last joined"),
         .text = &raw->key},
        {"open-router", NULL, TR_LATER("when hosting, open the router’s port (UPnP)"),
         .given = &launch->opens_router},
        {"name", "NAME", TR_LATER("your name"), .text = &raw->name},
        {"against", NULL, TR_LATER("with --solo: a bot of this skill plays the other role"),
         &launch->against_bot, .choice = &raw->skill, .choices = SKILL_NAMES, .choice_count = SKILL_COUNT},
        {"stage", "NAME|FILE",
         TR_LATER("start at a stage of the show, such as sea, or a stage file, with no opening scene"),
         .text = &flags->stage},
        {"resume", NULL, TR_LATER("continue a saved run (default: the last one played)"),
         .given = &flags->resume},
        {"slot", "N", TR_LATER("the save slot to resume or to save in (default: a free one)"),
         .integer = &launch->slot, .low = 1, .high = SLOT_COUNT},
        {"race", NULL, TR_LATER("race the ghost of your quickest run"), .given = &launch->races_ghost},
        {"double-bill", NULL,
         TR_LATER("a match: each player is Tansy once in the same stage, and the higher score wins"),
         .given = &launch->setup.double_bill},
        {"duel", NULL, TR_LATER("a duel: short fights in which each player is Tansy in turn"),
         .given = &launch->setup.duel},
        {"handicap", NULL, TR_LATER("whether a duel helps the player who is behind (default: auto)"),
         &raw->handicap_given, .choice = &raw->handicap, .choices = HANDICAP_NAMES,
         .choice_count = COUNT_OF(HANDICAP_NAMES)},
        {"second-house", NULL, TR_LATER("hard mode: faster, with more foes"),
         .given = &launch->setup.second_house},
        {"opening-night", NULL, TR_LATER("three takes (lives) for the whole show, not for each stage"),
         .given = &launch->setup.opening_night},
        {"record", "FILE", TR_LATER("write a replay"), .text = &launch->record_path},
        {"replay", "FILE", TR_LATER("watch a replay"), .text = &flags->replay_path},
        {"edit", "FILE",
         TR_LATER("open a stage in the editor, or start a new one if the file does not exist"),
         .text = &flags->edit_path},
        {"dev", NULL, TR_LATER("enable the developer keys, F5 to F10; no progress is saved"),
         .given = &launch->setup.dev},
        {"autoplay", NULL, TR_LATER("the expert bot plays for you, with a separate save"),
         .given = &launch->autoplay},
        {"lang", "CODE", TR_LATER("the language, such as en, fr or de (default: as in the settings)"),
         .text = &flags->language},
        {"fullscreen", NULL, TR_LATER("start in fullscreen"), .given = &flags->fullscreen},
        {"frame-rate", "N", TR_LATER("draw at most N frames a second (default: the display's rate)"),
         .integer = &flags->frame_rate, .low = 10, .high = 1000},
        {"quit-after", "SECONDS", TR_LATER("quit after this many seconds"), &flags->has_quit_after,
         .seconds = &flags->quit_after_seconds},
        {"screenshot", "FILE.png", TR_LATER("save the last frame on exit"), .text = &flags->screenshot_path},
        {"report", "FILE", TR_LATER("write a JSON report on exit"), .text = &flags->report_path},
        {"status", "FILE",
         TR_LATER("for scripts: whenever this file is missing, write the game’s state to it as JSON"),
         .text = &flags->status_path},
    };
    Usage usage = {PROGRAM,
                   TR_LATER("Paper Matinee, a toy-theatre side-scroller for one or two players. With no "
                            "flags, it shows the main menu."),
                   table, COUNT_OF(table)};
    return flags_parse(&usage, argc, argv, status);
}

// Returns the error if two flags cannot be combined, or NULL.
static const char *find_conflict(const CommandLine *flags, const RawFlags *raw)
{
    const LaunchOptions *launch = &flags->launch;
    const RoomSetup *setup = &launch->setup;
    bool joins = raw->address != NULL;
    bool alone = !joins && !raw->host && !raw->couch;
    if (raw->solo + raw->couch + raw->host + joins > 1)
        return TR("choose one of --solo, --couch, --host and --join");
    if ((launch->bind || raw->port) && flags->starts_session && !raw->host)
        return TR("--bind and --port are for hosting; to join, write --join HOST:PORT");
    if (flags->starts_session + (flags->edit_path != NULL) + (flags->replay_path != NULL) > 1)
        return TR("--edit and --replay cannot be combined with each other or with flags that start a game");
    if (joins && setup->dev)
        return TR("--dev cannot be combined with --join");
    if (raw->key && !joins)
        return TR("--accept-key needs --join");
    if (launch->unlisted && !launch_is_online(launch))
        return TR("--unlisted needs --join or --host");
    if (launch->opens_router && flags->starts_session && !raw->host)
        return TR("--open-router needs --host");
    if (launch->web && flags->starts_session && !raw->host)
        return TR("--web needs --host");
    if (launch->public_url && !launch->web)
        return TR("--public-url needs --web");
    if (launch->against_bot && !alone)
        return TR("--against needs --solo");
    if (raw->couch && raw->seat)
        return TR("--as cannot be combined with --couch, which plays both roles");
    if (alone && raw->seat && raw->role == ROLE_AUDIENCE)
        return TR("--as audience needs --join or --host; to watch the bot, use --autoplay");
    if (alone && setup->double_bill && !launch->against_bot)
        return TR("--double-bill needs two players: add --couch, --host, --join or --against");
    if (alone && setup->duel && !launch->against_bot)
        return TR("--duel needs two players: add --couch, --host, --join or --against");
    if (setup->duel && (setup->double_bill || flags->resume || launch->slot || launch->races_ghost))
        return TR("--duel cannot be combined with --double-bill, --resume, --slot or --race");
    if (raw->handicap_given && !setup->duel)
        return TR("--handicap needs --duel");
    if (setup->opening_night && (setup->duel || setup->double_bill || flags->resume))
        return TR("--opening-night cannot be combined with --duel, --double-bill or --resume");
    if (flags->resume && (flags->stage || setup->double_bill || setup->second_house))
        return TR("--resume cannot be combined with --stage, --double-bill or --second-house");
    return NULL;
}

static bool copy_flag_value(const char *flag, const char *text, char *to, size_t size, int *status)
{
    if (!text || (size_t)snprintf(to, size, "%s", text) < size)
        return true;
    *status = flags_usage_error(PROGRAM, TR("%s takes at most %zu bytes"), flag, size - 1);
    return false;
}

// Runs before the flags are parsed, so that --help and usage errors are in that language.
static void apply_language_flag(int argc, char **argv)
{
    static const char PREFIX[] = "--lang=";
    for (int i = 1; i < argc; i++) {
        const char *code = strncmp(argv[i], PREFIX, strlen(PREFIX)) == 0 ? argv[i] + strlen(PREFIX)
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

bool command_line_parse(int argc, char **argv, CommandLine *flags, int *status)
{
    *flags = (CommandLine){.launch.port = DEFAULT_PORT};
    LaunchOptions *launch = &flags->launch;
    RawFlags raw = {.role = SEAT_CHOICE_FIRST_FREE, .skill = SKILL_AVERAGE};
    apply_language_flag(argc, argv);
    if (!read_flags(argc, argv, flags, &raw, status) || !check_language(flags->language, status))
        return false;
    launch->mode = raw.address ? MODE_JOIN : raw.host ? MODE_HOST : raw.couch ? MODE_COUCH : MODE_SOLO;
    launch->seat = (SeatChoice)raw.role;
    launch->skill = (Skill)raw.skill;
    launch->setup.no_handicap = raw.handicap;
    flags->starts_session = launch->mode != MODE_SOLO || raw.solo || raw.seat || flags->stage ||
                            flags->resume || launch->against_bot || launch->autoplay ||
                            launch->setup.double_bill || launch->setup.duel || launch->setup.second_house ||
                            launch->setup.opening_night || launch->races_ghost || launch->slot;
    // The command line cannot ask which save to overwrite, so only the autoplay bot's own may be.
    launch->free_slot_only = launch->mode == MODE_JOIN || !launch->autoplay;
    launch->trust.pins_key = true;
    const char *conflict = find_conflict(flags, &raw);
    if (conflict) {
        *status = flags_usage_error(PROGRAM, "%s", conflict);
        return false;
    }
    Error error;
    if (launch->public_url && !invitation_to_public_url(launch->public_url, 0, &(Invitation){0}, &error)) {
        *status = flags_usage_error(PROGRAM, "--public-url: %s", error.text);
        return false;
    }
    JoinTarget target = join_target_read(raw.address ? raw.address : "");
    if (target.problem.text[0]) {
        *status = flags_usage_error(PROGRAM, "--join: %s", target.problem.text);
        return false;
    }
    launch->seat = raw.seat ? launch->seat : target.seat;
    launch->trust.link_key = target.key;
    launch->page = target.page;
    return copy_flag_value("--join", target.address[0] ? target.address : raw.address, launch->address,
                           sizeof launch->address, status) &&
           copy_flag_value("--accept-key", raw.key, launch->trust.accepted_key,
                           sizeof launch->trust.accepted_key, status) &&
           copy_flag_value("--room", raw.room ? raw.room : target.room, launch->room, sizeof launch->room,
                           status) &&
           copy_flag_value("--name", raw.name, launch->name, sizeof launch->name, status);
}

static bool resolve_password(CommandLine *flags, Error *error)
{
    Password password = {""};
    if (flags->password_path && !password_read(flags->password_path, &password, error))
        return false;
    snprintf(flags->launch.trust.password, PASSWORD_SIZE, "%s", password.text);
    return true;
}

// The session loads a stage file itself. Loading it here too reports a bad one before a window opens.
static bool resolve_stage(CommandLine *flags, const Content *content, Error *error)
{
    LaunchOptions *launch = &flags->launch;
    const char *stage = flags->stage;
    bool duel = launch->setup.duel;
    if (!stage)
        return !duel || launch->mode == MODE_JOIN ||
               content_duel_playlist(content, NULL, &(Playlist){0}, error);
    // Starting at a stage of the show is an ordinary run, with a save; any other stage is played on its own.
    launch->setup.stage = duel ? NULL : show_find_act(content, stage);
    if (launch->setup.stage)
        return true;
    launch->stage = path_format("%s", stage);
    launch->stage_on_server = launch->mode == MODE_JOIN && content_lacks_stage_named(content, stage);
    if (launch->stage_on_server)
        return true;
    Content *scratch = content_fork(content, NULL, error);
    const Level *level = scratch ? content_find_or_load(scratch, stage, error) : NULL;
    bool found = level && (!duel || content_duel_playlist(scratch, level, &(Playlist){0}, error));
    if (scratch)
        content_destroy(scratch);
    return found;
}

static bool resolve_saved_run(CommandLine *flags, const Content *content, Error *error)
{
    LaunchOptions *launch = &flags->launch;
    ProfileOwner owner = launch_saves_owner(launch);
    SavedRun saved = {0};
    if (!flags->resume)
        return true;
    bool intact = launch->slot == SLOT_UNCHOSEN
                      ? save_file_load_latest(content, owner, &saved, &flags->save_warning)
                      : save_file_load(content, owner, launch->slot, &saved, &flags->save_warning);
    if (!saved.stage)
        return error_set(error, "%s",
                         intact ? TR("there is no saved run to resume") : flags->save_warning.text);
    room_setup_resume(&launch->setup, &saved);
    launch->slot = saved.slot;
    return true;
}

bool command_line_resolve(CommandLine *flags, const Content *content, Error *error)
{
    return resolve_password(flags, error) && resolve_stage(flags, content, error) &&
           resolve_saved_run(flags, content, error);
}
