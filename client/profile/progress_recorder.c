#include "profile/progress_recorder.h"

#include "base/translation.h"
#include "profile/achievement_tracker.h"
#include "profile/autosave.h"
#include "replay/replay.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct ProgressRecorder {
    const Content *content;
    ProfileOwner owner;
    ProfileWriter *writer;
    ProfileChanges changes;
    AchievementTracker achievements;
    Autosave autosave;

    Bests bests; // as they stood before the visit
    int32_t own_applause;
    bool new_best;
    MedalSet medals_held, medals_untold;
    Path record_path;
    ReplayName first_reel;
    bool copies_replay, labelled;
    int32_t first_clock, chapter_labelled;
};

static void read_standings(ProgressRecorder *recorder, const Level *stage)
{
    Error notice;
    bests_load(recorder->content, recorder->owner, &recorder->bests, &notice);
    profile_writer_warn(recorder->writer, &notice);
    Best own = {0};
    if (stage)
        best_load(recorder->content, recorder->owner, stage, &own, &notice);
    recorder->own_applause = stage ? own.applause : INT32_MAX;
    if (recorder->owner != PROFILE_PLAYER)
        return;
    Medals medals;
    medals_load(&medals, &notice);
    profile_writer_warn(recorder->writer, &notice);
    recorder->medals_held = medals.earned;
}

ProgressRecorder *progress_recorder_open(const Content *content, const ProgressOptions *options, Error *error)
{
    ProgressRecorder *recorder = calloc(1, sizeof *recorder);
    if (!recorder) {
        error_set(error, TR("out of memory"));
        return NULL;
    }
    recorder->writer = profile_writer_start(content, options->owner, error);
    if (!recorder->writer) {
        free(recorder);
        return NULL;
    }
    recorder->content = content;
    recorder->owner = options->owner;
    autosave_open(&recorder->autosave, content, options, recorder->writer);
    read_standings(recorder, options->opening->stage);
    Error cause;
    Error trouble = {0};
    if (replay_list_reserve(recorder->owner, &recorder->changes.reel, &cause))
        recorder->record_path = replay_list_path(recorder->owner, &recorder->changes.reel);
    else
        error_set(&trouble, TR("This run will not be kept on the shelf: %s"), cause.text);
    profile_writer_warn(recorder->writer, &trouble);
    recorder->first_reel = recorder->changes.reel;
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
static bool shelve_replay(const ProgressRecorder *recorder, const Path *place)
{
    if (!recorder->labelled || !recorder->copies_replay)
        return recorder->labelled;
    Blob replay;
    Error unheeded;
    bool copied = file_read(recorder->record_path.text, REPLAY_SIZE_LIMIT, &replay, &unheeded);
    if (copied) {
        copied = file_write(place->text, replay.bytes, replay.size, &unheeded);
        blob_free(&replay);
    }
    return copied;
}

bool progress_recorder_close(ProgressRecorder *recorder, Error *error)
{
    if (!recorder)
        return true;
    ProfileChanges *changes = &recorder->changes;
    if (changes->reel.text[0]) {
        Path place = replay_list_path(recorder->owner, &changes->reel);
        changes->due[PROFILE_FILE_REPLAY_LIST] = shelve_replay(recorder, &place);
        if (!changes->due[PROFILE_FILE_REPLAY_LIST])
            remove(place.text);
    }
    profile_writer_submit(recorder->writer, changes);
    bool kept = profile_writer_finish(recorder->writer, error);
    free(recorder);
    return kept;
}

static Best result_of(const ProgressRecorder *recorder, const ClearedAct *done, int32_t applause,
                      int32_t ticks)
{
    BestReplay best_replay = {recorder->changes.reel, done->epoch, applause, done->stage->hash};
    Best best = {.applause = applause, .ticks = ticks, .replays[BEST_MOST_APPLAUSE] = best_replay};
    best_replay.value = ticks;
    best.replays[BEST_FASTEST] = best_replay;
    return best;
}

static void score_show(ProgressRecorder *recorder, const ClearedAct *done)
{
    Bests *bests = &recorder->changes.results.show;
    bests->won = true;
    if (done->opening.stages_cleared != done->act)
        return;
    Best whole = result_of(recorder, done, done->run.applause, done->opening.earlier_ticks + done->ticks);
    Best *best = done->run.second_house ? &bests->second_house : &bests->show;
    const Best *before = done->run.second_house ? &recorder->bests.second_house : &recorder->bests.show;
    recorder->new_best = whole.applause > max_i32(best->applause, before->applause);
    best_merge(best, &whole);
}

static void score(ProgressRecorder *recorder, const ClearedAct *done, bool shipped)
{
    BestResults *results = &recorder->changes.results;
    Best result = result_of(recorder, done, done->run.applause - done->opening.applause, done->ticks);
    if (done->uninterrupted)
        result.replays[BEST_FASTEST_UNINTERRUPTED] = result.replays[BEST_FASTEST];
    recorder->changes.due[PROFILE_FILE_BESTS] = true;
    recorder->new_best =
        !shipped && result.applause > max_i32(results->custom.applause, recorder->own_applause);
    if (!shipped)
        results->custom_stage = custom_stage_key(done->stage);
    best_merge(shipped ? &results->show.acts[done->act] : &results->custom, &result);
    if (shipped && done->act == recorder->content->playlist.act_count - 1)
        score_show(recorder, done);
}

static void follow_label(ProgressRecorder *recorder, const ProgressInput *input, const Rules *rules,
                         const bool *seats)
{
    const Tableau *confirmed = input->confirmed;
    const MatchState *match = &confirmed->match;
    if (!recorder->changes.reel.text[0] || (recorder->labelled && match->act == ACT_REHEARSAL))
        return;
    ReplaySummary *label = &recorder->changes.label;
    bool whole = match->outcome == OUTCOME_WON && match->act > 0 &&
                 confirmed->run_at_start.stages_cleared == match->act;
    const char *title = whole ? TR_LATER("The whole show") : rules->level->heading.text;
    snprintf(label->stage, sizeof label->stage, "%s", title[0] ? title : rules->level->name);
    for (int32_t seat = 0; seat < SEAT_COUNT; seat++)
        if (input->company->taken[seat] && input->occupants[seat] != OCCUPANT_LOCAL_BOT)
            memcpy(label->names[seat_role(match, seat)], input->company->names[seat], DISPLAY_NAME_SIZE);
    label->role = seats[match->hero_seat]       ? ROLE_HERO
                  : seats[1 - match->hero_seat] ? ROLE_UNDERSTUDY
                                                : ROLE_AUDIENCE;
    label->outcome = match->outcome;
    label->applause = confirmed->run.applause;
    label->ticks = match->clock - recorder->first_clock;
    int32_t chapter = match->save_count * 2 + (match->phase == PHASE_ENDING);
    recorder->changes.due[PROFILE_FILE_REPLAY_LIST] |=
        !recorder->labelled || chapter != recorder->chapter_labelled;
    recorder->chapter_labelled = chapter;
    recorder->labelled = true;
}

static bool is_the_show(const Content *content, const Playlist *playlist)
{
    for (int32_t act = 0; act < playlist->act_count; act++)
        if (bests_act_of(content, playlist->acts[act]) != act)
            return false;
    return playlist->act_count == content->playlist.act_count;
}

// A server that has started again opens the room afresh, and the recording goes on in another file.
static void follow_into_new_room(ProgressRecorder *recorder, const Tableau *first)
{
    recorder->achievements = (AchievementTracker){0};
    autosave_change_room(&recorder->autosave, first);
    if (recorder->first_reel.text[0] && !recorder->copies_replay)
        recorder->changes.reel = replay_list_last_continuation(recorder->owner, &recorder->first_reel);
}

void progress_recorder_update(ProgressRecorder *recorder, const ProgressInput *input)
{
    const Tableau *confirmed = input->confirmed;
    const MatchState *match = &confirmed->match;
    Rules rules = playlist_rules(input->programme, match->act);
    bool seats[] = {input->occupants[0] == OCCUPANT_PLAYER, input->occupants[1] == OCCUPANT_PLAYER};
    bool shipped = is_the_show(recorder->content, input->programme);
    if (recorder->achievements.begun && match->clock < recorder->achievements.last.match.clock)
        follow_into_new_room(recorder, confirmed);
    if (!recorder->achievements.begun)
        recorder->first_clock = match->clock;
    recorder->new_best &= match->epoch == recorder->achievements.last.match.epoch;
    autosave_observe(&recorder->autosave, &rules, confirmed);
    Achievements achieved =
        achievement_tracker_update(&recorder->achievements, input->programme, confirmed, seats);

    ProfileChanges *changes = &recorder->changes;
    MedalSet fresh =
        shipped && recorder->owner == PROFILE_PLAYER ? achieved.medals & ~recorder->medals_held : 0;
    recorder->medals_held |= fresh;
    recorder->medals_untold |= fresh;
    changes->medals |= fresh;
    changes->due[PROFILE_FILE_MEDALS] = fresh != 0;
    if (achieved.cleared_act.stage && !achieved.cleared_act.double_bill)
        score(recorder, &achieved.cleared_act, shipped);
    bool own_run = (seats[0] || seats[1]) && input->occupants[match->hero_seat] != OCCUPANT_LOCAL_BOT;
    if (own_run && shipped && match->act != ACT_REHEARSAL && !match->double_bill &&
        !confirmed->run.used_dev_keys) {
        autosave_save_if_due(&recorder->autosave, &rules, confirmed,
                             seats[match->hero_seat] ? ROLE_HERO : ROLE_UNDERSTUDY, changes);
        if (match->act > max_i32(recorder->bests.furthest_act, changes->results.show.furthest_act)) {
            changes->results.show.furthest_act = match->act;
            changes->due[PROFILE_FILE_BESTS] = true;
        }
    }
    follow_label(recorder, input, &rules, seats);
    profile_writer_submit(recorder->writer, changes);
}

bool progress_recorder_next_message(ProgressRecorder *recorder, ProgressMessage *news)
{
    *news = (ProgressMessage){.medal = NO_MEDAL};
    for (Medal medal = 0; medal < MEDAL_COUNT; medal++) {
        if (recorder->medals_untold & medal_bit(medal)) {
            recorder->medals_untold &= ~medal_bit(medal);
            news->medal = medal;
            return true;
        }
    }
    return profile_writer_next_warning(recorder->writer, &news->warning);
}

bool progress_recorder_is_new_best(const ProgressRecorder *recorder)
{
    return recorder->new_best;
}
