#include "screens/main_menu/player_progress.h"

#include "base/translation.h"
#include "profile/medals.h"
#include "screens/ui/display_names.h"

void player_progress_load(PlayerProgress *progress, const Content *content, NoticeQueue *notices)
{
    Error notice = {0};
    for (int32_t slot = 1; slot <= SLOT_COUNT; slot++)
        if (!save_file_load(content, PROFILE_PLAYER, slot, &progress->slots[slot - 1], &notice))
            notice_queue_add(notices, notice.text);
    if (!bests_load(content, PROFILE_PLAYER, &progress->bests, &notice))
        notice_queue_add(notices, notice.text);
    if (!collection_load(content, PROFILE_PLAYER, &progress->collection, &notice))
        notice_queue_add(notices, notice.text);
    Medals medals;
    if (!medals_load(&medals, &notice))
        notice_queue_add(notices, notice.text);
    progress->medals = medals.count;
}

// The player's own run comes before one that was saved while they were a guest in a friend's game.
int32_t player_progress_newest_slot(const PlayerProgress *progress)
{
    const SavedRun *newest = NULL;
    for (const SavedRun *run = progress->slots; run < progress->slots + SLOT_COUNT; run++)
        if (run->stage &&
            (!newest || (run->guest == newest->guest ? run->order > newest->order : newest->guest)))
            newest = run;
    return newest ? (int32_t)(newest - progress->slots) + 1 : SLOT_UNCHOSEN;
}

bool player_progress_has_played(const PlayerProgress *progress)
{
    return player_progress_newest_slot(progress) != SLOT_UNCHOSEN || progress->bests.furthest_act > 0 ||
           progress->bests.won;
}

int32_t player_progress_free_slot(const PlayerProgress *progress)
{
    int32_t free_slot = SLOT_UNCHOSEN;
    for (int32_t slot = 1; slot <= SLOT_COUNT; slot++) {
        const SavedRun *run = &progress->slots[slot - 1];
        if (!run->stage && !run->newer_version)
            return slot;
        if (run->guest && (free_slot == SLOT_UNCHOSEN || run->order < progress->slots[free_slot - 1].order))
            free_slot = slot;
    }
    return free_slot;
}

bool player_progress_assign_slot(const PlayerProgress *progress, LaunchOptions *launch)
{
    const RoomSetup *setup = &launch->setup;
    bool plays_tansy = launch->seat == SEAT_CHOICE_HERO ||
                       (launch->seat == SEAT_CHOICE_FIRST_FREE && launch->mode != MODE_JOIN);
    bool is_saved = !launch->stage.text[0] && !setup->double_bill && !setup->duel && !setup->dev;
    if (!plays_tansy || !is_saved || launch->slot != SLOT_UNCHOSEN)
        return true;
    launch->slot = player_progress_free_slot(progress);
    return launch->slot != SLOT_UNCHOSEN;
}

StartPoints player_progress_start_points(const PlayerProgress *progress, const Playlist *show,
                                         bool with_saved_runs)
{
    StartPoints starts = {.count = 1};
    for (int32_t slot = 1; with_saved_runs && slot <= SLOT_COUNT; slot++)
        if (progress->slots[slot - 1].stage)
            starts.points[starts.count++] = (StartPoint){START_SAVED_RUN, slot};
    for (int32_t act = 1; act <= progress->bests.furthest_act; act++)
        if (playlist_begins_act(show, act))
            starts.points[starts.count++] = (StartPoint){START_ACT, act};
    if (progress->bests.won)
        starts.points[starts.count++] = (StartPoint){.kind = START_SECOND_HOUSE};
    starts.points[starts.count++] = (StartPoint){.kind = START_OPENING_NIGHT};
    return starts;
}

void start_point_apply(StartPoint start, const Content *content, const PlayerProgress *progress,
                       LaunchOptions *launch)
{
    RoomSetup *setup = &launch->setup;
    setup->second_house = start.kind == START_SECOND_HOUSE;
    setup->opening_night = start.kind == START_OPENING_NIGHT;
    if (start.kind == START_SAVED_RUN) {
        room_setup_resume(setup, &progress->slots[start.number - 1]);
        launch->slot = start.number;
    } else if (start.number > 0) {
        setup->stage = content->playlist.acts[start.number];
        setup->with_scene = true;
    }
}

UiText start_point_text(StartPoint start, const Content *content, const PlayerProgress *progress)
{
    if (start.kind == START_SECOND_HOUSE)
        return ui_format("%s", TR("second house (hard mode)"));
    if (start.kind == START_OPENING_NIGHT)
        return ui_format("%s", TR("Opening night (three takes in all)"));
    if (start.kind == START_SAVED_RUN)
        return ui_format(TR("slot %d: %s"), start.number,
                         saved_run_text(&progress->slots[start.number - 1]).text);
    if (start.number == 0)
        return ui_format("%s", TR("the beginning"));
    const ThingText *heading = &content->playlist.acts[start.number]->heading;
    return ui_format("%s, %s", stage_text(heading->title), stage_text(heading->text));
}

UiText saved_run_text(const SavedRun *run)
{
    if (!run->stage)
        return ui_format("%s", run->newer_version ? TR("saved by a newer version") : TR("empty"));
    const char *stage = stage_text(run->stage->heading.text);
    return run->save_state.run.opening_night ? ui_format("%s, %s", stage, TR("Opening night"))
                                             : ui_format("%s", stage);
}
