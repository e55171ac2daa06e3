#include "screens/main_menu/career.h"

#include "profile/medals.h"

void player_progress_load(PlayerProgress *progress, const Content *content, NoticeQueue *notices)
{
    Error notice = {0};
    for (int32_t slot = 1; slot <= SLOT_COUNT; slot++)
        if (!save_file_load(content, PROFILE_PLAYER, slot, &progress->slots[slot - 1], &notice))
            notice_queue_add(notices, notice.text);
    if (!bests_load(content, PROFILE_PLAYER, &progress->bests, &notice))
        notice_queue_add(notices, notice.text);
    Medals medals;
    if (!medals_load(&medals, &notice))
        notice_queue_add(notices, notice.text);
    progress->medals = medals.count;
}

// A run of the player's own comes before one that was kept from the Understudy's seat.
int32_t player_progress_newest_slot(const PlayerProgress *progress)
{
    const SavedRun *newest = NULL;
    for (const SavedRun *run = progress->slots; run < progress->slots + SLOT_COUNT; run++)
        if (run->stage &&
            (!newest || (run->guest == newest->guest ? run->saved_at > newest->saved_at : newest->guest)))
            newest = run;
    return newest ? (int32_t)(newest - progress->slots) + 1 : SLOT_UNCHOSEN;
}

int32_t player_progress_free_slot(const PlayerProgress *progress)
{
    int32_t spare = SLOT_UNCHOSEN;
    for (int32_t slot = 1; slot <= SLOT_COUNT; slot++) {
        const SavedRun *run = &progress->slots[slot - 1];
        if (!run->stage && !run->newer_version)
            return slot;
        if (run->guest && (spare == SLOT_UNCHOSEN || run->saved_at < progress->slots[spare - 1].saved_at))
            spare = slot;
    }
    return spare;
}

bool player_progress_assign_slot(const PlayerProgress *progress, LaunchOptions *launch)
{
    const RoomSetup *setup = &launch->setup;
    bool plays_tansy = launch->seat == SEAT_CHOICE_HERO ||
                       (launch->seat == SEAT_CHOICE_FIRST_FREE && launch->mode != MODE_JOIN);
    bool is_saved = !launch->stage.text[0] && !setup->double_bill && !setup->dev;
    if (!plays_tansy || !is_saved || launch->slot != SLOT_UNCHOSEN)
        return true;
    launch->slot = player_progress_free_slot(progress);
    return launch->slot != SLOT_UNCHOSEN;
}
