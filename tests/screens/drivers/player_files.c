#include "drivers/player_files.h"

#include "content/stage_document.h"
#include "home/home.h"

void give_saved_run(const Content *content, int32_t slot, int32_t applause)
{
    SavedRun saved = {.stage = content->playlist.acts[1],
                      .save_state =
                          save_state_at_start(&(Run){.takes = 3, .applause = applause, .stages_cleared = 1}),
                      .slot = slot};
    SaveSlots slots;
    Error error = {0};
    save_slots_open(&slots, content, PROFILE_PLAYER, slot, NULL, &error);
    assert_true(save_slots_write(&slots, &saved, ROLE_HERO, &error, &error));
}

void give_stage(const char *file)
{
    Error error = {0};
    Path folder = path_player_data("stages");
    json_t *document = stage_document_blank(40, 18);
    assert_true(folder_make(folder.text, &error));
    assert_true(stage_document_save(path_format("%s/%s", folder.text, file).text, document, &error));
    json_decref(document);
}
