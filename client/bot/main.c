// matinee-bot: runs bots without a window, online or offline, or proves that a stage can be won.
#include "base/files.h"
#include "base/flags.h"
#include "base/json_document.h"
#include "base/signals.h"
#include "base/translation.h"
#include "bot/modes/offline_match.h"
#include "bot/modes/online_bots.h"
#include "bot/modes/prove_command.h"
#include "net/join_target.h"
#include "net/player_report.h"

#include <stdio.h>
#include <string.h>

static const char PROGRAM[] = "matinee-bot";

enum { ROOM_LIMIT = 2000, OFFLINE_SECONDS = 3600 };

typedef struct {
    const char *address, *room, *name, *stage, *record_path, *report_path;
    const char *password_path, *accepted_key, *stage_to_prove;
    JoinTarget target; // read from `address`
    int role, skill, against, style, handicap;
    bool role_given, skill_given, style_given, against_given, handicap_given, offline, duel, timed;
    bool opening_night;
    uint32_t seed;
    int32_t rooms;
    double quit_after_seconds;
} Options;

static const char *find_misuse(const Options *options)
{
    if (options->offline + (options->address != NULL) + (options->stage_to_prove != NULL) != 1)
        return TR("give either --join or --offline, or else --prove");
    if (!options->address && (options->room || options->name || options->rooms))
        return TR("--room, --name and --rooms need --join");
    if (!options->address && (options->password_path || options->accepted_key))
        return TR("--password-file and --accept-key need --join");
    if (options->accepted_key && strlen(options->accepted_key) >= sizeof(ServerTrust){0}.accepted_key)
        return TR("--accept-key is too long to be a fingerprint");
    if (options->stage_to_prove && (options->stage || options->skill_given || options->role != ROLE_HERO))
        return TR("--prove searches as the hero, and takes neither --stage nor --skill");
    if (options->stage_to_prove && options->style_given)
        return TR("--style needs --join or --offline");
    if (options->offline && options->role != ROLE_HERO)
        return TR("--offline plays the hero; add --against for an Understudy");
    if (options->against_given && !options->offline)
        return TR("--against needs --offline");
    if (options->handicap_given && !options->duel)
        return TR("--handicap needs --duel");
    if (options->opening_night && (options->duel || options->stage_to_prove))
        return TR("--opening-night cannot be combined with --duel or --prove");
    if (options->duel && !options->address && !options->against_given)
        return TR("--duel needs two players: add --join, or --offline and --against");
    if (options->rooms && (options->role_given || options->record_path))
        return TR("--rooms takes both seats of many rooms, so it goes with neither --as nor --record");
    return NULL;
}

static bool read_options(int argc, char **argv, Options *options, int *status)
{
    *options = (Options){.skill = SKILL_EXPERT, .seed = 1};
    const Flag flags[] = {
        {"join", "HOST[:PORT]|LINK", TR_LATER("join a server"), .text = &options->address},
        {"as", NULL, TR_LATER("the seat (default: the first free one)"), &options->role_given,
         .choice = &options->role, .choices = ROLE_NAMES, .choice_count = ROLE_COUNT},
        {"room", "NAME", TR_LATER("the room (default: main); made if absent"), .text = &options->room},
        {"name", "NAME", TR_LATER("the player's name"), .text = &options->name},
        {"password-file", "FILE", TR_LATER("the server's password"), .text = &options->password_path},
        {"accept-key", "FINGERPRINT", TR_LATER("trust this key, though the server had another before"),
         .text = &options->accepted_key},
        {"stage", "NAME|FILE",
         TR_LATER("start a new room at this stage; it is fetched or uploaded if one side lacks it"),
         .text = &options->stage},
        {"skill", NULL, TR_LATER("how well it plays (default: expert)"), &options->skill_given,
         .choice = &options->skill, .choices = SKILL_NAMES, .choice_count = SKILL_COUNT},
        {"style", NULL, TR_LATER("as the hero: attack with care (default), never, or all the time"),
         &options->style_given, .choice = &options->style, .choices = STYLE_NAMES,
         .choice_count = STYLE_COUNT},
        {"seed", "N", TR_LATER("the seed of its mistakes, or of the search (default: 1)"),
         .seed = &options->seed},
        {"rooms", "N", TR_LATER("load test: fill both seats of N rooms, and restart each match when it ends"),
         .integer = &options->rooms, .low = 1, .high = ROOM_LIMIT},
        {"offline", NULL, TR_LATER("play the hero at full speed, with no network, until the match ends"),
         .given = &options->offline},
        {"against", NULL, TR_LATER("offline, an Understudy bot of this skill"), &options->against_given,
         .choice = &options->against, .choices = SKILL_NAMES, .choice_count = SKILL_COUNT},
        {"duel", NULL, TR_LATER("a duel: short fights in which each player is Tansy in turn"),
         .given = &options->duel},
        {"handicap", NULL, TR_LATER("whether a duel helps the player who is behind (default: auto)"),
         &options->handicap_given, .choice = &options->handicap, .choices = HANDICAP_NAMES,
         .choice_count = COUNT_OF(HANDICAP_NAMES)},
        {"opening-night", NULL, TR_LATER("three takes (lives) for the whole show, not for each stage"),
         .given = &options->opening_night},
        {"prove", "STAGE_FILE",
         TR_LATER("search for a way through, and write it as a replay; gives up within 45 s"),
         .text = &options->stage_to_prove},
        {"record", "FILE", TR_LATER("write a replay (default with --prove: STAGE-proof.replay)"),
         .text = &options->record_path},
        {"quit-after", "SECONDS",
         TR_LATER("stop by itself; offline, this is the game's time (default: an hour); with --prove, search "
                  "this long"),
         &options->timed, .seconds = &options->quit_after_seconds},
        {"report", "FILE", TR_LATER("write the player's JSON report on exit"), .text = &options->report_path},
    };
    const Usage usage = {PROGRAM,
                         TR_LATER("Plays Paper Matinee without a window, and exits when the match ends."),
                         flags, COUNT_OF(flags)};
    if (!flags_parse(&usage, argc, argv, status))
        return false;
    options->target = join_target_read(options->address ? options->address : "");
    const char *misuse =
        options->target.problem.text[0] ? options->target.problem.text : find_misuse(options);
    if (misuse)
        *status = flags_usage_error(PROGRAM, "%s", misuse);
    return !misuse;
}

static bool play_offline(const Options *options, Content *content, NavCache *nav_cache, json_t **report,
                         Error *error)
{
    RoomSetup setup = {
        .duel = options->duel, .no_handicap = options->handicap, .opening_night = options->opening_night};
    if (options->stage) {
        setup.stage = content_find_or_load(content, options->stage, error);
        if (!setup.stage)
            return false;
    }
    const OfflineMatchOptions match_options = {
        .room = {setup, options->seed, options->against_given, options->record_path},
        .hero = (Skill)options->skill,
        .understudy = (Skill)options->against,
        .style = (Style)options->style,
    };
    OfflineMatch match;
    if (!offline_match_open(&match, content, nav_cache, &match_options, error)) {
        offline_match_close(&match, &(Error){0});
        return false;
    }
    double last_tick = (options->timed ? options->quit_after_seconds : OFFLINE_SECONDS) * TICKS_PER_SECOND;
    for (int64_t tick = 0; (double)tick < last_tick && !signals_stop_requested();) {
        if (!offline_match_prepare(&match))
            continue;
        if (!offline_match_step(&match))
            break;
        tick++;
    }
    *report = offline_room_report(match.room);
    return offline_match_close(&match, error);
}

static bool make_request(const Options *options, Content *content, JoinOptions *request, Error *error)
{
    *request = (JoinOptions){.seat = options->role_given ? (SeatChoice)options->role : options->target.seat,
                             .room = options->room,
                             .name = options->name,
                             .setup = {.duel = options->duel,
                                       .no_handicap = options->handicap,
                                       .opening_night = options->opening_night},
                             .record_path = options->record_path,
                             .trust = {.pins_key = true, .link_key = options->target.key}};
    ServerTrust *trust = &request->trust;
    Password password = {0};
    if (options->password_path && !password_read(options->password_path, &password, error))
        return false;
    snprintf(trust->password, sizeof trust->password, "%s", password.text);
    snprintf(trust->accepted_key, sizeof trust->accepted_key, "%s",
             options->accepted_key ? options->accepted_key : "");

    const char *stage = options->stage;
    if (stage && content_lacks_stage_named(content, stage))
        request->stage_name = stage;
    else if (stage)
        request->setup.stage = content_find_or_load(content, stage, error);
    if (!stage || request->stage_name)
        return true;
    return request->setup.stage &&
           (!options->duel || content_duel_playlist(content, request->setup.stage, &(Playlist){0}, error));
}

static bool play_online(const Options *options, Content *content, NavCache *nav_cache, json_t **report,
                        Error *error)
{
    const JoinTarget *target = &options->target;
    OnlineBotsOptions online_options = {
        .address = target->address[0] ? target->address : options->address,
        .skill = (Skill)options->skill,
        .style = (Style)options->style,
        .seed = options->seed,
        .rooms = options->rooms,
        .leaves_if_stuck = !options->timed && !options->rooms,
    };
    if (!make_request(options, content, &online_options.request, error))
        return false;
    if (!options->room && target->room[0])
        online_options.request.room = target->room;
    OnlineBots *bots = online_bots_open(content, nav_cache, &online_options, error);
    if (!bots)
        return false;
    Micros began = clock_now();
    while (!signals_stop_requested() && online_bots_update(bots, clock_now()) &&
           (!options->timed || (double)(clock_now() - began) < options->quit_after_seconds * SECONDS(1)))
        clock_sleep_until(online_bots_next_due(bots));
    *report = online_bots_report(bots);
    return online_bots_close(bots, error);
}

static bool prove(const Options *options, Content *content, json_t **report, Error *error)
{
    const ProveOptions prove_options = {options->seed, options->record_path, options->timed,
                                        options->quit_after_seconds};
    const Level *level = content_find_or_load(content, options->stage_to_prove, error);
    return level && prove_stage(content, level, &prove_options, report, error);
}

static bool run(const Options *options, Content *content, NavCache *nav_cache, Error *error)
{
    json_t *report = NULL;
    bool played = options->stage_to_prove ? prove(options, content, &report, error)
                  : options->offline      ? play_offline(options, content, nav_cache, &report, error)
                                          : play_online(options, content, nav_cache, &report, error);
    // Only the first error is reported.
    bool saved = !report || !options->report_path ||
                 document_save(options->report_path, report, played ? error : &(Error){0});
    // A failed search still has a report.
    if (report && (played || options->stage_to_prove))
        report_print(report);
    json_decref(report);
    return played && saved;
}

int main(int argc, char **argv)
{
    Options options;
    int status = STATUS_OK;
    if (!read_options(argc, argv, &options, &status))
        return status;
    signals_catch();

    Error error = {0};
    Content *content = content_load(&error);
    NavCache *nav_cache = nav_cache_create();
    if (!nav_cache)
        error_set(&error, TR("out of memory"));
    if (!content || !nav_cache || !run(&options, content, nav_cache, &error)) {
        error_print(PROGRAM, "%s", error.text);
        status = STATUS_FAILED;
    }
    nav_cache_destroy(nav_cache);
    content_destroy(content);
    return status;
}
