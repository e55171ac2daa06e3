#include "editor/palette_pane.h"

#include "base/translation.h"
#include "editor/labels.h"

enum { PALETTE_ROWS = 5 };

static const char *const SLOT_KEYS[BRUSH_SLOT_COUNT] = {"1", "2", "3", "4", "5", "6", "7", "8", "9", "0"};

PalettePane palette_pane_open(Workspace *workspace)
{
    static const char *const DEFAULT_SLOTS[BRUSH_SLOT_COUNT] = {"solid",    "board",     "crate", "button",
                                                                "clacker",  "corker",    "deck",  "sandbag",
                                                                "trapdoor", "chalk-mark"};
    PalettePane pane = {.workspace = workspace};
    for (int slot = 0; slot < BRUSH_SLOT_COUNT; slot++) {
        const Brush *brush = palette_find(&workspace->palette, DEFAULT_SLOTS[slot]);
        pane.slots[slot] = brush ? brush : workspace->palette.brushes;
    }
    return pane;
}

// How many brushes of the open tab stand before `end`.
static int32_t count_in_tab(const PalettePane *pane, const Brush *end)
{
    int32_t count = 0;
    for (const Brush *brush = pane->workspace->palette.brushes; brush < end; brush++)
        count += brush->tab == pane->tab;
    return count;
}

void palette_pane_open_tab(PalettePane *pane, PaletteTab tab)
{
    pane->tab = tab;
    pane->first_row = 0;
}

void palette_pane_scroll(PalettePane *pane, int32_t rows)
{
    const Palette *palette = &pane->workspace->palette;
    int32_t row_count =
        (count_in_tab(pane, palette->brushes + palette->count) + PALETTE_COLUMNS - 1) / PALETTE_COLUMNS;
    pane->first_row = clamp_i32(pane->first_row + rows, 0, row_count - PALETTE_ROWS);
}

void palette_pane_choose(PalettePane *pane, const Brush *brush)
{
    cursor_set_brush(&pane->workspace->cursor, brush);
    pane->tab = brush->tab;
    int32_t row = count_in_tab(pane, brush) / PALETTE_COLUMNS;
    pane->first_row = clamp_i32(pane->first_row, row - PALETTE_ROWS + 1, row);
    palette_pane_scroll(pane, 0);
}

void palette_pane_choose_next(PalettePane *pane, int32_t direction)
{
    const Palette *palette = &pane->workspace->palette;
    ptrdiff_t current = pane->workspace->cursor.brush - palette->brushes;
    palette_pane_choose(pane, &palette->brushes[(current + direction + palette->count) % palette->count]);
}

static void lay_out_slots(const PalettePane *pane, Widgets *widgets)
{
    for (int32_t slot = 0; slot < BRUSH_SLOT_COUNT; slot++) {
        const Brush *brush = pane->slots[slot];
        Widget widget = {
            .kind = WIDGET_SLOT,
            .pane = PANE_TOOLBAR,
            .rect = {223 + 45 * (float)slot, 643, 42, 42},
            .command = {DO_CHOOSE_SLOT, slot},
            .key_name = SLOT_KEYS[slot],
            .brush = brush,
            .help = TR("To fill a slot, press its number while pointing at something in the palette."),
            .active = brush == pane->workspace->cursor.brush};
        widgets_add(widgets, widget, brush_label(brush).text);
    }
}

static void lay_out_tabs(const PalettePane *pane, Widgets *widgets)
{
    static const char *const LABELS[TAB_COUNT] = {TR_LATER("Ground"),   TR_LATER("Markers"),
                                                  TR_LATER("Puppets"),  TR_LATER("Pickups"),
                                                  TR_LATER("Machines"), TR_LATER("Scenery")};
    for (int32_t tab = 0; tab < TAB_COUNT; tab++) {
        int32_t row = tab / 2;
        Widget widget = {.kind = WIDGET_TAB,
                         .pane = PANE_PALETTE,
                         .rect = {PALETTE_RECT.x + 6 + 100 * (float)(tab % 2),
                                  PALETTE_RECT.y + 7 + 26 * (float)row, 96, 23},
                         .command = {DO_OPEN_TAB, tab},
                         .active = (PaletteTab)tab == pane->tab};
        widgets_add(widgets, widget, TR(LABELS[tab]));
    }
}

static void add_scroll_button(Widgets *widgets, int32_t direction, bool disabled)
{
    Widget widget = {.kind = WIDGET_TAB,
                     .pane = PANE_TOOLBAR,
                     .rect = {PALETTE_RECT.x + (direction < 0 ? 6 : 106), PALETTE_RECT.y + 460, 96, 22},
                     .command = {DO_SCROLL_PALETTE, direction * PALETTE_ROWS},
                     .disabled = disabled};
    widgets_add(widgets, widget, direction < 0 ? TR("Back") : TR("More"));
}

static const char *slot_key_of(const PalettePane *pane, const Brush *brush)
{
    for (int slot = BRUSH_SLOT_COUNT; slot-- > 0;)
        if (pane->slots[slot] == brush)
            return SLOT_KEYS[slot];
    return NULL;
}

void palette_pane_lay_out(const PalettePane *pane, Widgets *widgets)
{
    const Palette *palette = &pane->workspace->palette;
    lay_out_slots(pane, widgets);
    lay_out_tabs(pane, widgets);
    int32_t position = -pane->first_row * PALETTE_COLUMNS;
    for (int32_t at = 0; at < palette->count; at++) {
        const Brush *brush = &palette->brushes[at];
        if (brush->tab != pane->tab)
            continue;
        int32_t row = position / PALETTE_COLUMNS;
        Widget widget = {
            .kind = WIDGET_BRUSH,
            .pane = PANE_PALETTE,
            .rect = {PALETTE_RECT.x + 6 + 66 * (float)(position % PALETTE_COLUMNS),
                     PALETTE_RECT.y + 89 + 74 * (float)row, 64, 72},
            .command = {DO_CHOOSE_BRUSH, at},
            .key_name = slot_key_of(pane, brush),
            .help = TR("Choose it, then place it on the stage. Press a number now to put it in that slot."),
            .brush = brush,
            .active = brush == pane->workspace->cursor.brush};
        if (position >= 0 && row < PALETTE_ROWS)
            widgets_add(widgets, widget, brush_label(brush).text);
        position++;
    }
    bool has_more = position > PALETTE_COLUMNS * PALETTE_ROWS;
    if (has_more || pane->first_row > 0) {
        add_scroll_button(widgets, -1, pane->first_row == 0);
        add_scroll_button(widgets, 1, !has_more);
    }
}

void palette_pane_draw(const PalettePane *pane, const Widget *hovered, bool focused)
{
    const UiContext *ui = pane->workspace->ui;
    const Brush *brush = hovered && hovered->brush ? hovered->brush : pane->workspace->cursor.brush;
    Rect rect = PALETTE_RECT;
    pane_draw_background(ui, rect, focused);
    ui_draw_divider(ui, (Vec){rect_centre(rect).x, rect.y + 498}, rect.width - 24);
    pane_draw_heading(ui, brush_label(brush).text, rect, rect.y + 528);
    pane_draw_note(ui, brush_help(brush), rect, rect.y + 550);
}
