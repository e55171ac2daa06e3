#include "profile/progress_recorder.h"

#include "base/translation.h"
#include "profile/autosave.h"
#include "profile/medal_tracker.h"
#include "profile/profile_writer.h"
#include "profile/stars.h"
#include "replay/replay.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct ProgressRecorder {
    const Content *content;
    ProfileOwner owner;
    ProfileWriter *writer;
    ProfileChanges changes;
    MedalTracker tracker;
    Autosave autosave;
    bool saving; // the last snapshot was of a run that is saved
    Role saving_role;

    Bests bests; // as they stood before this session
    int32_t custom_best_applause;
    bool new_best;
    bool plays_show;
    ClearedAct last_cleared;
    MedalSet medals_held, medals_unannounced;
    Path record_path;
    ReplayName first_replay_name;
    bool copies_replay, summarised;
    int32_t first_clock, chapter_summarised;
};

static void load_records(ProgressRecorder *recorder, const Level *stage)
{
    Error notice;
    bests_load(recorder->content, recorder->owner, &recorder->bests, &notice);
    profile_writer_warn(recorder->writer, &notice);
    Best own = {0};
    if (stage)
        best_load(recorder->content, recorder->owner, stage, &own, &notice);
    recorder->custom_best_applause = stage ? own.applause : INT32_MAX;
    collection_load(recorder->content, recorder->owner, &recorder->changes.collection, &notice);
    profile_writer_warn(recorder->writer, &notice);
    if (recorder->owner != PROFILE_PLAYER)
        return;
    Medals medals;
    medals_load(&medals, &notice);
    profile_writer_warn(recorder->writer, &notice);
    recorder->medals_held = medals.earned;
}

ProgressRecorder *progress_recorder_open(const Content *content, const ProgressOptions *options, Error *error)
{
    const RoomSetup *setup = options->setup;
    SaveSlots slots;
    Error notice;
    save_slots_open(&slots, content, options->owner, options->slot,
                    setup->resumed ? &setup->save_state : NULL, &notice);
    ProgressRecorder *recorder = calloc(1, sizeof *recorder);
    ProfileWriter *writer = recorder ? profile_writer_start(&slots) : NULL;
    if (!writer) {
        free(recorder);
        error_set(error, TR("out of memory"));
        return NULL;
    }
    profile_writer_warn(writer, &notice);
    recorder->writer = writer;
    recorder->content = content;
    recorder->owner = options->owner;
    recorder->autosave = (Autosave){.show = &content->playlist,
                                    .setup = *setup,
                                    .slot = options->slot,
                                    .spare_only = options->spare_only};
    load_records(recorder, options->setup->stage);
    Error cause;
    Error warning = {0};
    if (replay_list_reserve(recorder->owner, &recorder->changes.replay_name, &cause))
        recorder->record_path = replay_list_path(recorder->owner, &recorder->changes.replay_name);
    else
        error_set(&warning, TR("This run will not be added to your replays: %s"), cause.text);
    profile_writer_warn(recorder->writer, &warning);
    recorder->first_replay_name = recorder->changes.replay_name;
    recorder->copies_replay = options->record_path != NULL;
    if (options->record_path)
        recorder->record_path = path_format("%s", options->record_path);
    return recorder;
}

const char *progress_recorder_replay_path(const ProgressRecorder *recorder)
{
    return recorder->record_path.text[0] ? recorder->record_path.text : NULL;
}

// False if there is nothing there to watch.
static bool copy_replay_to_list(const ProgressRecorder *recorder, const Path *path)
{
    if (!recorder->summarised || !recorder->copies_replay)
        return recorder->summarised;
    Blob replay;
    Error ignored;
    bool copied = file_read(recorder->record_path.text, REPLAY_SIZE_LIMIT, &replay, &ignored);
    if (copied) {
        copied = file_write(path->text, replay.bytes, replay.size, &ignored);
        blob_free(&replay);
    }
    return copied;
}

static void queue_save(ProgressRecorder *recorder, const SavedRun *saved)
{
    recorder->changes.save = *saved;
    recorder->changes.save_role = recorder->saving_role;
    recorder->changes.due[PROFILE_FILE_SAVE] = true;
}

bool progress_recorder_close(ProgressRecorder *recorder, Error *error)
{
    if (!recorder)
        return true;
    ProfileChanges *changes = &recorder->changes;
    SavedRun saved;
    if (recorder->saving && autosave_take_last(&recorder->autosave, &recorder->tracker.last, &saved))
        queue_save(recorder, &saved);
    if (changes->replay_name.text[0]) {
        Path path = replay_list_path(recorder->owner, &changes->replay_name);
        changes->due[PROFILE_FILE_REPLAY_LIST] = copy_replay_to_list(recorder, &path);
        if (!changes->due[PROFILE_FILE_REPLAY_LIST])
            remove(path.text);
    }
    profile_writer_submit(recorder->writer, changes);
    bool kept = profile_writer_finish(recorder->writer, error);
    free(recorder);
    return kept;
}

static Best result_of(const ProgressRecorder *recorder, const ClearedAct *done, int32_t applause,
                      int32_t ticks)
{
    BestReplay best_replay = {recorder->changes.replay_name, done->epoch, applause, done->stage->hash};
    Best best = {.applause = applause, .ticks = ticks, .replays[BEST_MOST_APPLAUSE] = best_replay};
    best_replay.value = ticks;
    best.replays[BEST_FASTEST] = best_replay;
    return best;
}

static void record_show_result(ProgressRecorder *recorder, const ClearedAct *done)
{
    Bests *bests = &recorder->changes.results.show;
    bests->won = true;
    if (!run_is_from_first_stage(&done->run_at_start, done->act) || done->run.abridged)
        return;
    Best whole =
        result_of(recorder, done, done->run.applause, done->run_at_start.earlier_ticks + done->ticks);
    Best *best = done->run.second_house ? &bests->second_house : &bests->show;
    const Best *before = done->run.second_house ? &recorder->bests.second_house : &recorder->bests.show;
    recorder->new_best = whole.applause > max_i32(best->applause, before->applause);
    best_merge(best, &whole);
}

static void record_act_result(ProgressRecorder *recorder, const ClearedAct *done, bool shipped)
{
    BestResults *results = &recorder->changes.results;
    Best result = result_of(recorder, done, done->run.applause - done->run_at_start.applause, done->ticks);
    if (done->uninterrupted)
        result.replays[BEST_FASTEST_UNINTERRUPTED] = result.replays[BEST_FASTEST];
    recorder->changes.due[PROFILE_FILE_BESTS] = true;
    recorder->new_best =
        !shipped && result.applause > max_i32(results->custom.applause, recorder->custom_best_applause);
    if (!shipped)
        results->custom_stage = custom_stage_key(done->stage);
    best_merge(shipped ? &results->show.acts[done->act] : &results->custom, &result);
    if (shipped && done->act == recorder->content->playlist.act_count - 1)
        record_show_result(recorder, done);
}

static void collect(ProgressRecorder *recorder, int32_t stage, StageCollection more)
{
    ProfileChanges *changes = &recorder->changes;
    changes->due[PROFILE_FILE_COLLECTION] |= stage_collection_merge(&changes->collection.stages[stage], more);
}

// From the bow, in case the player leaves during it, and then from the result that the review shows.
static void collect_stars(ProgressRecorder *recorder, const ProgressInput *input)
{
    const ClearedAct *done = &recorder->last_cleared;
    const MatchState *match = &input->confirmed->match;
    bool bowing = match->epoch == done->epoch && input->confirmed->tansy.state == TANSY_BOWING;
    bool next = match->epoch == done->epoch + 1 && match->act == done->act + 1 && match->last_stage.ticks > 0;
    if (!done->stage || (!bowing && !next)) {
        recorder->last_cleared.stage = NULL;
        return;
    }
    Rules rules = playlist_rules(input->playlist, done->act);
    StageResult result = bowing ? stage_result(input->confirmed) : match->last_stage;
    collect(recorder, done->act, (StageCollection){.stars = stars_won(stage_par(&rules), &result)});
}

static void update_summary(ProgressRecorder *recorder, const ProgressInput *input, const Rules *rules,
                           const bool *seats)
{
    const Tableau *confirmed = input->confirmed;
    const MatchState *match = &confirmed->match;
    if (!recorder->changes.replay_name.text[0] || (recorder->summarised && match->act == ACT_REHEARSAL))
        return;
    ReplaySummary *summary = &recorder->changes.replay_summary;
    bool whole = match->outcome == OUTCOME_WON && match->act > 0 &&
                 run_is_from_first_stage(&confirmed->run_at_start, match->act);
    const char *title = whole ? TR_LATER("The whole show") : stage_title(rules->level);
    snprintf(summary->stage, sizeof summary->stage, "%s", title);
    summary->is_duel = match_is_duel(match);
    int32_t first_seat = summary->is_duel ? !seats[0] && seats[1] : match->hero_seat;
    for (int32_t seat = 0; seat < SEAT_COUNT; seat++) {
        summary->rounds[seat != first_seat] = match->duel.rounds_won[seat];
        if (input->roster->taken[seat] && input->occupants[seat] != OCCUPANT_LOCAL_BOT)
            memcpy(summary->names[seat != first_seat], input->roster->names[seat], DISPLAY_NAME_SIZE);
    }
    summary->role = seats[match->hero_seat]       ? ROLE_HERO
                    : seats[1 - match->hero_seat] ? ROLE_UNDERSTUDY
                                                  : ROLE_AUDIENCE;
    summary->outcome = match->outcome;
    summary->applause = confirmed->run.applause;
    summary->ticks = match->clock - recorder->first_clock;
    int32_t chapter =
        (match->save_count + summary->rounds[0] + summary->rounds[1]) * 2 + (match->phase == PHASE_ENDING);
    recorder->changes.due[PROFILE_FILE_REPLAY_LIST] |=
        !recorder->summarised || chapter != recorder->chapter_summarised;
    recorder->chapter_summarised = chapter;
    recorder->summarised = true;
}

static bool is_the_show(const Content *content, const Playlist *playlist)
{
    for (int32_t act = 0; act < playlist->act_count; act++)
        if (bests_act_of(content, playlist->acts[act]) != act)
            return false;
    return playlist->act_count == content->playlist.act_count;
}

// A restarted server reopens the room, and the recording goes on in another file.
static void follow_into_new_room(ProgressRecorder *recorder, const Tableau *first)
{
    recorder->tracker = (MedalTracker){0};
    recorder->last_cleared.stage = NULL;
    autosave_change_room(&recorder->autosave, first);
    if (recorder->first_replay_name.text[0] && !recorder->copies_replay)
        recorder->changes.replay_name =
            replay_list_last_continuation(recorder->owner, &recorder->first_replay_name);
}

static void award_medals(ProgressRecorder *recorder, MedalSet earned)
{
    MedalSet fresh = earned & ~recorder->medals_held;
    recorder->medals_held |= fresh;
    recorder->medals_unannounced |= fresh;
    recorder->changes.medals |= fresh;
    recorder->changes.due[PROFILE_FILE_MEDALS] |= fresh != 0;
}

static void save_run(ProgressRecorder *recorder, const Rules *rules, const Tableau *confirmed, Role role)
{
    recorder->saving = true;
    recorder->saving_role = role;
    SavedRun saved;
    if (autosave_take_due(&recorder->autosave, rules, confirmed, role, &saved))
        queue_save(recorder, &saved);
    Bests *results = &recorder->changes.results.show;
    if (confirmed->match.act > max_i32(recorder->bests.furthest_act, results->furthest_act)) {
        results->furthest_act = confirmed->match.act;
        recorder->changes.due[PROFILE_FILE_BESTS] = true;
    }
}

static void record_progress(ProgressRecorder *recorder, const ProgressInput *input, const Rules *rules,
                            const bool *seats)
{
    const Tableau *confirmed = input->confirmed;
    const MatchState *match = &confirmed->match;
    autosave_observe(&recorder->autosave, rules, confirmed);
    Achievements achieved = medal_tracker_update(&recorder->tracker, input->playlist, confirmed, seats);
    if (recorder->plays_show && recorder->owner == PROFILE_PLAYER)
        award_medals(recorder, achieved.medals);
    if (achieved.cleared_act.stage && !achieved.cleared_act.double_bill) {
        record_act_result(recorder, &achieved.cleared_act, recorder->plays_show);
        recorder->last_cleared = achieved.cleared_act;
    }

    bool own_run = (seats[0] || seats[1]) && input->occupants[match->hero_seat] != OCCUPANT_LOCAL_BOT;
    if (!own_run || !recorder->plays_show || match->act == ACT_REHEARSAL || confirmed->run.used_dev_keys)
        return;
    collect_stars(recorder, input);
    collect(recorder, match->act, (StageCollection){.page = page_is_taken(rules->level, confirmed)});
    if (!match->double_bill && !match->one_stage)
        save_run(recorder, rules, confirmed, seats[match->hero_seat] ? ROLE_HERO : ROLE_UNDERSTUDY);
}

void progress_recorder_update(ProgressRecorder *recorder, const ProgressInput *input)
{
    const MatchState *match = &input->confirmed->match;
    Rules rules = playlist_rules(input->playlist, match->act);
    bool seats[] = {input->occupants[0] == OCCUPANT_PLAYER, input->occupants[1] == OCCUPANT_PLAYER};
    bool duel = input->roster->kind == MATCH_DUEL;
    if (recorder->tracker.begun && match->clock < recorder->tracker.last.match.clock)
        follow_into_new_room(recorder, input->confirmed);
    bool begun = duel ? recorder->summarised : recorder->tracker.begun;
    if (!begun || match->clock < recorder->first_clock)
        recorder->first_clock = match->clock;
    recorder->new_best &= match->epoch == recorder->tracker.last.match.epoch;
    recorder->saving = false;
    recorder->plays_show = !duel && is_the_show(recorder->content, input->playlist);
    // A duel is kept as a replay, and earns nothing else.
    if (!duel)
        record_progress(recorder, input, &rules, seats);
    update_summary(recorder, input, &rules, seats);
    profile_writer_submit(recorder->writer, &recorder->changes);
}

bool progress_recorder_next_message(ProgressRecorder *recorder, ProgressMessage *message)
{
    *message = (ProgressMessage){.medal = NO_MEDAL};
    for (Medal medal = 0; medal < MEDAL_COUNT; medal++) {
        if (recorder->medals_unannounced & medal_bit(medal)) {
            recorder->medals_unannounced &= ~medal_bit(medal);
            message->medal = medal;
            return true;
        }
    }
    return profile_writer_next_warning(recorder->writer, &message->warning);
}

const Collection *progress_recorder_collection(const ProgressRecorder *recorder)
{
    return recorder->plays_show ? &recorder->changes.collection : NULL;
}

bool progress_recorder_is_new_best(const ProgressRecorder *recorder)
{
    return recorder->new_best;
}
