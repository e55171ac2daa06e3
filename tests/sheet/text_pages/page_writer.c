#include "sheet/text_pages/page_writer.h"

#include <stdlib.h>

void page_writer_finish_page(PageWriter *writer, const char *kind, int number)
{
    if (!writer->error.text[0])
        writer->handle_page(writer->context, ui_format("%s-%03d", kind, number).text, &writer->error);
    canvas_begin(writer->ui.canvas);
}

HudState page_writer_start_stage(PageWriter *writer, const Level *stage)
{
    Playlist playlist;
    int32_t act = content_playlist(writer->content, stage, &playlist);
    show_open(&writer->show, &playlist, &(MatchSetup){.seed = 1, .first_act = act});
    for (int tick = 0; tick < 100; tick++)
        show_step(&writer->show, &(ShowInput){{{0}}, {true, false}, false});
    writer->frame =
        (Frame){.rules = show_rules(&writer->show), .tableau = writer->show.stage.tableau, .fraction = 1};
    return (HudState){
        &writer->frame, &writer->roster, &writer->net_stats, {0, NO_PLAYER}, .invite_address = ""};
}

bool text_pages_draw_all(Canvas *canvas, StageRenderer *renderer, Content *content, PageHandler *handle_page,
                         void *context, Error *error)
{
    static void (*const GROUPS[])(PageWriter *) = {draw_scene_pages,  draw_stage_pages, draw_review_pages,
                                                   draw_script_pages, draw_hud_pages,   draw_menu_pages,
                                                   draw_editor_pages};
    PageWriter *writer = malloc(sizeof *writer);
    if (!writer)
        return error_set(error, "out of memory");
    *writer = (PageWriter){.ui = {.canvas = canvas,
                                  .stage_renderer = renderer,
                                  .input = &writer->input,
                                  .settings_file = &writer->settings_file,
                                  .seconds = 100},
                           .settings_file.current = settings_default(),
                           .content = content,
                           .handle_page = handle_page,
                           .context = context};
    input_open(&writer->input);
    canvas_begin(canvas);
    ui_load_art(&writer->ui, &writer->error);
    for (int i = 0; i < COUNT_OF(GROUPS) && !writer->error.text[0]; i++) {
        // The pages must neither show nor change the user's own saves.
        SDL_setenv("XDG_DATA_HOME", "/dev/null", true);
        GROUPS[i](writer);
    }
    *error = writer->error;
    ui_unload_art(&writer->ui);
    input_close(&writer->input);
    free(writer);
    return !error->text[0];
}
