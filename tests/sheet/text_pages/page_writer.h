// The state that the files of this folder draw their pages with.
#pragma once

#include "content/content.h"
#include "game/show.h"
#include "screens/hud_state.h"
#include "screens/screen.h"
#include "sheet/text_pages.h"

typedef struct {
    UiContext ui;
    Input input;
    SettingsFile settings_file;
    Content *content;
    Show show;
    Frame frame;
    Roster roster;
    NetStats net_stats;
    PageHandler *handle_page;
    void *context;
    Error error; // the first one is kept, and no more pages are handled
} PageWriter;

// Passes the canvas to the handler as KIND-NUMBER, and begins the next page.
void page_writer_finish_page(PageWriter *writer, const char *kind, int number);
// Tansy alone on that stage, while its title is shown. The HudState points to `frame`, which may be changed.
HudState page_writer_start_stage(PageWriter *writer, const Level *stage);

void draw_scene_pages(PageWriter *writer);
void draw_stage_pages(PageWriter *writer);
void draw_review_pages(PageWriter *writer);
void draw_script_pages(PageWriter *writer);
void draw_hud_pages(PageWriter *writer);
void draw_menu_pages(PageWriter *writer);
void draw_editor_pages(PageWriter *writer);
