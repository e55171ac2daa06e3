// A save, the bests, the medals, the replay list or the collection, as its first byte says, read from a real
// folder.
#include "fuzz_files.h"

#include "base/files.h"
#include "game/recorded_show.h"
#include "harness/net_fixture.h"
#include "profile/collection.h"
#include "profile/medals.h"
#include "profile/replay_list.h"
#include "profile/save_file.h"
#include "profile/stars.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef enum { FILE_SAVE, FILE_BESTS, FILE_MEDALS, FILE_REPLAY_LIST, FILE_COLLECTION, FILE_COUNT } FileKind;

static const char *const NAMES[FILE_COUNT] = {"save.json", "bests.json", "medals.json", "replays/shelf.json",
                                              "collection.json"};
static const ReplayName REPLAY = {"2026-01-01-120000-01"};

static Content *content;

// As today's game writes them, since the first release's files have none of the later keys.
static void add_todays_seeds(Seeds *seeds)
{
    Error error;
    SavedRun saved;
    Blob released;
    bool found = file_read(SOURCE_DIR "/tests/compatibility/first-release/profile/save-3.json", 1 << 20,
                           &released, &error);
    assert(found);
    fuzz_write(fuzz_path(NAMES[FILE_SAVE]).text, released.bytes, released.size);
    blob_free(&released);
    save_file_load(content, PROFILE_PLAYER, 1, &saved, &error);
    assert(saved.stage);
    saved.save_state.run.opening_night = true;
    SaveSlots slots;
    save_slots_open(&slots, content, PROFILE_PLAYER, 1, NULL, &error);
    bool written = save_slots_write(&slots, &saved, ROLE_HERO, &error, &error);

    Best best = {.applause = 900, .ticks = 4000, .replays[BEST_FASTEST] = {REPLAY, 1, 4000, 7}};
    BestResults results = {.show = {.show = best, .acts = {best}, .furthest_act = 2}};
    written &= bests_add(content, PROFILE_PLAYER, &results, &error, &error);
    assert(written);
    for (FileKind kind = FILE_SAVE; kind <= FILE_BESTS; kind++) {
        seeds_add_file(seeds, kind, fuzz_path(NAMES[kind]).text);
        remove(path_format("%s.before", fuzz_path(NAMES[kind]).text).text);
    }
    remove(fuzz_path(NAMES[FILE_BESTS]).text);
}

void fuzz_prepare(Seeds *seeds)
{
    content = shipped_content();
    fuzz_path(""); // before the game looks for the player's data
    seeds_add_file(seeds, FILE_SAVE, SOURCE_DIR "/tests/compatibility/first-release/earlier/save-1.json");
    seeds_add_file(seeds, FILE_SAVE,
                   SOURCE_DIR "/tests/compatibility/first-release/earlier/save-1-with-condition.json");
    seeds_add_file(seeds, FILE_BESTS,
                   SOURCE_DIR "/tests/compatibility/first-release/earlier/bests-1-with-replays.json");
    seeds_add_file(seeds, FILE_MEDALS, SOURCE_DIR "/tests/compatibility/first-release/earlier/medals-1.json");
    Error error;
    bool listed =
        replay_list_add(PROFILE_PLAYER, &REPLAY, &(ReplaySummary){"The Fly Loft", {"Ä", "b"}, 1, 2, 300, 400},
                        &error, &error);
    assert(listed);
    seeds_add_file(seeds, FILE_REPLAY_LIST, fuzz_path(NAMES[FILE_REPLAY_LIST]).text);
    fuzz_write(replay_list_path(PROFILE_PLAYER, &REPLAY).text, "", 0);
    bool collected =
        collection_add(content, PROFILE_PLAYER, &(Collection){{{5, true}, {2, false}}}, &error, &error);
    assert(collected);
    seeds_add_file(seeds, FILE_COLLECTION, fuzz_path(NAMES[FILE_COLLECTION]).text);
    add_todays_seeds(seeds);
}

// Whatever is accepted must be playable, and must be written back as it was read.
static void check_resumes(const SavedRun *saved)
{
    static RecordedShow recorded;
    RoomSetup setup = {.stage = saved->stage, .resumed = true, .save_state = saved->save_state};
    bool fits = recorded_show_open(&recorded, content, &setup, 1);
    assert(fits);
    for (int32_t tick = 0; tick < 30; tick++)
        show_step(&recorded.show,
                  &(ShowInput){.intents[0].order = ORDER_PASS_SCENE, .present = {true, true}});
    Error error;
    SaveSlots slots;
    save_slots_open(&slots, content, PROFILE_AUTOPLAY, saved->slot, NULL, &error);
    bool written = save_slots_write(&slots, saved, ROLE_HERO, &error, &error);
    SavedRun again;
    bool loaded = save_file_load(content, PROFILE_AUTOPLAY, saved->slot, &again, &error);
    assert(written && loaded);
    assert(again.stage == saved->stage &&
           memcmp(&again.save_state, &saved->save_state, sizeof again.save_state) == 0);
}

static void read_as(FileKind kind, Error *notice)
{
    SavedRun saved;
    Bests bests;
    Medals medals;
    ReplayList list;
    Collection collection;
    switch (kind) {
    case FILE_SAVE:
        save_file_load(content, PROFILE_PLAYER, 1, &saved, notice);
        assert((saved.stage != NULL) == (notice->text[0] == '\0'));
        if (saved.stage)
            check_resumes(&saved);
        break;
    case FILE_BESTS:
        bests_load(content, PROFILE_PLAYER, &bests, notice);
        assert(bests.furthest_act < content->playlist.act_count && bests.show.ticks >= 0);
        assert(!strchr(bests.acts[0].replays[BEST_FASTEST_UNINTERRUPTED].name.text, '/'));
        break;
    case FILE_MEDALS:
        medals_load(&medals, notice);
        assert(medals.count == __builtin_popcount(medals.earned) && medals.earned < medal_bit(MEDAL_COUNT));
        break;
    case FILE_COLLECTION:
        collection_load(content, PROFILE_PLAYER, &collection, notice);
        for (int32_t stage = 0; stage < ACT_CAP; stage++)
            assert(collection.stages[stage].stars >= 0 && collection.stages[stage].stars <= STAR_COUNT);
        break;
    default:
        replay_list_load(PROFILE_PLAYER, &list);
        assert(list.count == 1 && display_name_is_valid(list.entries->summary.stage));
        *notice = list.notice;
        replay_list_free(&list);
    }
}

void fuzz_one(const uint8_t *bytes, size_t size)
{
    if (size == 0)
        return;
    FileKind kind = bytes[0] % FILE_COUNT;
    Path path = fuzz_path(NAMES[kind]);
    Path aside = path_format("%s.unread-1", path.text);
    fuzz_write(path.text, bytes + 1, size - 1);
    Error notice;
    read_as(kind, &notice);
    // It is still there, whole, under one name or the other.
    Blob kept;
    bool moved = strstr(notice.text, "A damaged file") == notice.text;
    bool found = file_read(moved ? aside.text : path.text, size, &kept, &notice);
    assert(found && kept.size == size - 1 && memcmp(kept.bytes, bytes + 1, kept.size) == 0);
    blob_free(&kept);
    remove(moved ? aside.text : path.text);
}
