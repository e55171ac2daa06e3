// The table of best results.
#include "screens/main_menu/page.h"

#include "screens/ui/display_names.h"

enum { TABLE_LEFT = CENTRE_X - 254, TABLE_RIGHT = CENTRE_X + 254, TABLE_TOP = 116, TABLE_HEIGHT = 480 };
enum { APPLAUSE_RIGHT = TABLE_RIGHT - 100, MOST_PITCH = 34 };

typedef struct {
    const char *title;
    const Best *best; // NULL for a heading
} Row;

typedef struct {
    Row rows[2 * (ACT_CAP + 3)];
    int32_t count;
} Table;

static void add_old_result(Table *table, const char *title, const Best *best)
{
    if (best->ticks > 0)
        table->rows[table->count++] = (Row){title, best};
}

static Table list_results(const Playlist *show, const Bests *bests)
{
    Table table = {{{TR("This show"), NULL}}, 1};
    for (int32_t stage = 0; stage < show->act_count; stage++)
        table.rows[table.count++] = (Row){stage_text(show->acts[stage]->heading.text), &bests->acts[stage]};
    table.rows[table.count++] = (Row){TR("The whole show"), &bests->show};
    table.rows[table.count++] = (Row){TR("A second house"), &bests->second_house};
    table.rows[table.count++] = (Row){TR("The old show, of four stages"), NULL};
    for (int32_t stage = 0; stage < show->act_count; stage++)
        add_old_result(&table, stage_text(show->acts[stage]->heading.text), &bests->old.acts[stage]);
    add_old_result(&table, TR("The whole show"), &bests->old.show);
    add_old_result(&table, TR("A second house"), &bests->old.second_house);
    table.count -= !table.rows[table.count - 1].best;
    return table;
}

static void draw_heading(const UiContext *ui, const char *title, float y)
{
    ui_draw_label(ui, title, (LabelStyle){{TABLE_LEFT, y}, 14, COLOUR_TEAL, ALIGN_LEFT, 290});
    ui_draw_label(ui, TR("Applause"), (LabelStyle){{APPLAUSE_RIGHT, y}, 14, COLOUR_TEAL, ALIGN_RIGHT, 104});
    ui_draw_label(ui, TR("Time"), (LabelStyle){{TABLE_RIGHT, y}, 14, COLOUR_TEAL, ALIGN_RIGHT, 84});
    shape_rect(ui->canvas, (Rect){TABLE_LEFT, y + 4, TABLE_RIGHT - TABLE_LEFT, 1}, COLOUR_TEAL);
}

static void draw_result(const UiContext *ui, const Row *row, float y)
{
    bool any = row->best->ticks > 0;
    ui_draw_italic(ui, row->title, (LabelStyle){{TABLE_LEFT, y}, 20, COLOUR_INK, ALIGN_LEFT, 300});
    LabelStyle style = {{APPLAUSE_RIGHT, y}, 17, any ? COLOUR_PLUM : COLOUR_FADED, ALIGN_RIGHT, 90};
    ui_draw_figures(ui, any ? ui_format_number(row->best->applause).text : "–", style);
    style.at.x = TABLE_RIGHT;
    ui_draw_figures(ui, any ? ui_format_time(row->best->ticks).text : "–", style);
}

static void bests_draw(const MainMenu *main_menu, const UiContext *ui, Rect area)
{
    (void)area;
    Table table = list_results(&main_menu->content->playlist, &main_menu->progress.bests);
    float pitch = fminf(MOST_PITCH, floorf(TABLE_HEIGHT / (float)table.count));
    float y = TABLE_TOP;
    for (const Row *row = table.rows; row < table.rows + table.count; row++) {
        y += row->best ? pitch : pitch + 8;
        if (row->best)
            draw_result(ui, row, y);
        else
            draw_heading(ui, row->title, y);
    }
}

const PageType BESTS_PAGE = {.heading = TR_LATER("Best results"), .draw = bests_draw, .fills_sheet = true};
