#include "editor/property_pane.h"

#include "base/translation.h"
#include "editor/labels.h"
#include "editor/model/inspector.h"
#include "editor/model/resize.h"

#include <stdlib.h>
#include <string.h>

#define PROPERTIES_RECT ((Rect){1044, 60, 230, 452})
#define ROWS_TOP 72.0F
#define ROW_PITCH 29.0F
#define STAGE_NOTE_Y 429.0F

enum { WIDTH_STEP_TILES = 8, HEIGHT_STEP_TILES = 2 };

static const Property *row_info(int32_t row)
{
    static const Property SIZES[] = {
        {"width", TR_LATER("Width"), TR_LATER("In tiles. The stage grows or shrinks at its right-hand end."),
         VALUE_WHOLE, 1, INT32_MAX, .step = WIDTH_STEP_TILES},
        {"height", TR_LATER("Height"), TR_LATER("In tiles. The stage grows or shrinks at the top."),
         VALUE_WHOLE, 1, INT32_MAX, .step = HEIGHT_STEP_TILES}};
    return row < PROPERTY_COUNT ? property_info((PropertyId)row) : &SIZES[row - ROW_WIDTH];
}

static bool is_size(int32_t row)
{
    return row >= PROPERTY_COUNT;
}

static bool is_number(int32_t row)
{
    return row_info(row)->kind == VALUE_WHOLE || row_info(row)->kind == VALUE_NUMBER;
}

static bool is_text(int32_t row)
{
    return row_info(row)->kind == VALUE_TEXT || row_info(row)->kind == VALUE_PUPPETS;
}

// "No object" for a row of the map's own.
static MapObject object_of(const PropertyPane *pane, int32_t row)
{
    return row < PROPERTY_FIRST_OF_MAP ? cursor_selected(&pane->workspace->cursor) : (MapObject){0};
}

const char *property_row_label(int32_t row)
{
    return TR(row_info(row)->label ? row_info(row)->label : row_info(row)->name);
}

static const char *row_help(int32_t row)
{
    return row_info(row)->help ? TR(row_info(row)->help) : "";
}

UiText property_row_typing_help(int32_t row)
{
    if (is_size(row) || !is_number(row))
        return ui_format("%s", row_help(row));
    return ui_format("%s %s", row_help(row),
                     ui_format(TR("From %d to %d."), row_info(row)->low, row_info(row)->high).text);
}

static int32_t row_number(const PropertyPane *pane, int32_t row)
{
    Draft *draft = pane->workspace->draft;
    if (is_size(row))
        return row == ROW_WIDTH ? draft->width : draft->height;
    return inspector_number(draft, object_of(pane, row), (PropertyId)row);
}

static UiText format_number(int32_t row, int32_t number)
{
    if ((row == PROPERTY_PERIOD || row == PROPERTY_WAVE) && number == 0)
        return ui_format("%s", TR("None"));
    if (row == PROPERTY_PERIOD || row == PROPERTY_ON || row == PROPERTY_PHASE || row == PROPERTY_REFILL_TICKS)
        // TRANSLATORS: ticks, and the same in seconds.
        return ui_format(TR("%d (%d.%d s)"), number, number / TICKS_PER_SECOND,
                         number % TICKS_PER_SECOND * 10 / TICKS_PER_SECOND);
    return ui_format(row == PROPERTY_SPEED ? TR("%d%%") : "%d", number);
}

static UiText format_value(const PropertyPane *pane, int32_t row)
{
    if (is_number(row))
        return format_number(row, row_number(pane, row));
    Draft *draft = pane->workspace->draft;
    MapObject object = object_of(pane, row);
    ValueKind kind = row_info(row)->kind;
    if (kind == VALUE_FLAG)
        return ui_format("%s", row_number(pane, row) ? TR("Yes") : TR("No"));
    if (kind == VALUE_LINK) {
        MapObject linked = object_linked(draft, object.json, (PropertyId)row);
        return linked.json ? ui_format("%s %d", object_label(linked).text, linked.id)
                           : ui_format("%s", TR("None"));
    }
    const char *text = inspector_text(draft, object, (PropertyId)row);
    return kind == VALUE_TEXT ? ui_format("%s", text) : name_label(text);
}

static void follow_selection(PropertyPane *pane, MapObject selected)
{
    if (selected.json && selected.json != pane->last_selected)
        pane->page = PROPERTY_PAGE_OBJECT;
    else if (!selected.json && pane->last_selected && pane->page == PROPERTY_PAGE_OBJECT)
        pane->page = PROPERTY_PAGE_STAGE;
    pane->last_selected = selected.json;
}

static void lay_out_tabs(const PropertyPane *pane, Widgets *widgets)
{
    static const struct {
        PropertyPage page;
        const char *label;
    } TABS[] = {{PROPERTY_PAGE_OBJECT, TR_LATER("Object")},
                {PROPERTY_PAGE_STAGE, TR_LATER("Stage")},
                {PROPERTY_PAGE_TUNING, TR_LATER("Tuning")}};
    for (int at = 0; at < COUNT_OF(TABS); at++) {
        Widget tab = {.kind = WIDGET_TAB,
                      .pane = PANE_PROPERTIES,
                      .rect = {PROPERTIES_RECT.x + 6 + 74 * (float)at, PROPERTIES_RECT.y + 7, 70, 23},
                      .command = {DO_OPEN_PAGE, (int32_t)TABS[at].page},
                      .active = TABS[at].page == pane->page};
        widgets_add(widgets, tab, TR(TABS[at].label));
    }
}

// Returns how many rows the open page has.
static int32_t list_rows(const PropertyPane *pane, MapObject selected, int32_t rows[OBJECT_PROPERTY_CAP])
{
    static const int32_t STAGE_ROWS[] = {PROPERTY_STAGE_TITLE, PROPERTY_AUTHOR, PROPERTY_HEADING,
                                         PROPERTY_SET,         PROPERTY_MUSIC,  PROPERTY_DARK,
                                         PROPERTY_TUNING,      ROW_WIDTH,       ROW_HEIGHT};
    _Static_assert(PROPERTY_COUNT - PROPERTY_TUNING <= OBJECT_PROPERTY_CAP, "the tuning's rows fit");
    int32_t count = 0;
    if (pane->page == PROPERTY_PAGE_STAGE) {
        for (; count < COUNT_OF(STAGE_ROWS); count++)
            rows[count] = STAGE_ROWS[count];
        // It matters only in the show, whose stages have scenes.
        const json_t *document = draft_document(pane->workspace->draft);
        if (property_string(document, PROPERTY_SCENE)[0] || property_number(document, PROPERTY_CONTINUES_ACT))
            rows[count++] = PROPERTY_CONTINUES_ACT;
        for (int32_t row = PROPERTY_PAR_SECONDS; row <= PROPERTY_PAR_HITS; row++)
            rows[count++] = row;
    } else if (pane->page == PROPERTY_PAGE_TUNING) {
        for (int32_t row = PROPERTY_TUNING; row < PROPERTY_COUNT; row++)
            rows[count++] = row;
    } else {
        for (int32_t at = 0; selected.type && at < selected.type->property_count; at++)
            if (inspector_is_relevant(pane->workspace->draft, selected, selected.type->properties[at]))
                rows[count++] = (int32_t)selected.type->properties[at];
    }
    return count;
}

void property_pane_lay_out(PropertyPane *pane, Widgets *widgets)
{
    MapObject selected = cursor_selected(&pane->workspace->cursor);
    follow_selection(pane, selected);
    lay_out_tabs(pane, widgets);
    int32_t rows[OBJECT_PROPERTY_CAP];
    int32_t count = list_rows(pane, selected, rows);
    int32_t lines = count + (pane->page == PROPERTY_PAGE_STAGE ? 2 : 0); // with its buttons
    float bottom = pane->page == PROPERTY_PAGE_STAGE ? STAGE_NOTE_Y - 18 : PROPERTIES_RECT.height;
    float pitch = fminf(ROW_PITCH, floorf((bottom - ROWS_TOP) / (float)max_i32(lines, 1)));
    Rect rect = {PROPERTIES_RECT.x + 4, PROPERTIES_RECT.y + ROWS_TOP, PROPERTIES_RECT.width - 10, pitch - 2};
    for (const int32_t *row = rows; row < rows + count; row++, rect.y += pitch) {
        Widget widget = {.kind = WIDGET_ROW,
                         .pane = PANE_PROPERTIES,
                         .rect = rect,
                         .command = {DO_EDIT_ROW, *row},
                         .help = row_help(*row),
                         .has_arrows = row_info(*row)->kind != VALUE_TEXT};
        SDL_utf8strlcpy(widget.value, format_value(pane, *row).text, sizeof widget.value);
        widgets_add(widgets, widget, property_row_label(*row));
    }
    if (pane->page != PROPERTY_PAGE_STAGE)
        return;
    Widget side_room = {
        .kind = WIDGET_ROW_BUTTON,
        .pane = PANE_PROPERTIES,
        .rect = rect,
        .command = {DO_ADD_SIDE_ROOM, 0},
        .help = TR("Adds a separate room past the end of the stage. You then place the door to it.")};
    widgets_add(widgets, side_room, TR("Build a side room"));
    bool is_duel = workspace_is_duel_stage(pane->workspace);
    Widget duel = side_room;
    duel.rect.y += pitch;
    duel.command.kind = is_duel ? DO_PLAY_DUEL : DO_MAKE_DUEL_STAGE;
    duel.help = is_duel ? TR(COMMANDS[DO_PLAY_DUEL].help)
                        : TR("Puts the start inside a set piece that ends the stage, and removes the exit.");
    widgets_add(widgets, duel, is_duel ? TR(COMMANDS[DO_PLAY_DUEL].label) : TR("Make it a duel stage"));
}

void property_pane_draw(const PropertyPane *pane, bool focused)
{
    const Workspace *workspace = pane->workspace;
    const UiContext *ui = workspace->ui;
    MapObject selected = cursor_selected(&workspace->cursor);
    Rect rect = PROPERTIES_RECT;
    pane_draw_background(ui, rect, focused);
    if (pane->page == PROPERTY_PAGE_TUNING) {
        pane_draw_heading(ui, TR("How it plays"), rect, rect.y + 58);
    } else if (pane->page == PROPERTY_PAGE_STAGE) {
        pane_draw_heading(ui, draft_file_name(&workspace->file), rect, rect.y + 58);
        pane_draw_note(ui,
                       workspace_has_unsaved(workspace) ? TR("There are unsaved changes.")
                       : workspace->file.file_hash      ? TR("Everything is saved.")
                                                        : TR("A new stage, not yet saved."),
                       rect, rect.y + STAGE_NOTE_Y);
    } else if (selected.json) {
        pane_draw_heading(ui, ui_format("%s %d", object_label(selected).text, selected.id).text, rect,
                          rect.y + 58);
        if (object_is(selected, THING_SET_PIECE))
            pane_draw_note(ui,
                           TR("Puppets placed inside join the first wave. Select one to change its wave, or "
                              "to make it a spare."),
                           rect, rect.y + 250);
    } else {
        pane_draw_note(ui, TR("Place an object, or click one with Select, to see its properties here."), rect,
                       rect.y + 110);
    }
}

static void resize_map(PropertyPane *pane, int32_t row, int32_t size)
{
    Workspace *workspace = pane->workspace;
    int32_t grown = resize_to(workspace->draft, row == ROW_WIDTH ? AXIS_X : AXIS_Y, size);
    cursor_select(&workspace->cursor, NULL);
    if (row_number(pane, row) != size)
        workspace_refuse(workspace, size < row_number(pane, row) ? TR("The stage can be no smaller.")
                                                                 : TR("The stage can be no larger."));
    // Rows are added and removed at the top, and the floor should stay where it is on the screen.
    Coord shift = {0, row == ROW_HEIGHT ? grown * TILE_PIXELS : 0};
    viewport_scroll(pane->viewport, (Vec){0, (float)shift.y * camera_scale(pane->viewport->camera)});
    workspace->trail.count = 0;
    cursor_move(&workspace->cursor, coord_plus(workspace->cursor.at, shift));
}

void property_pane_step(PropertyPane *pane, int32_t row, int32_t direction)
{
    Workspace *workspace = pane->workspace;
    cursor_release(&workspace->cursor);
    if (is_size(row))
        resize_map(pane, row, row_number(pane, row) + direction * row_info(row)->step);
    else
        inspector_step(workspace->draft, object_of(pane, row), (PropertyId)row, direction);
    draft_commit(workspace->draft);
}

void property_pane_reset(PropertyPane *pane, int32_t row)
{
    Workspace *workspace = pane->workspace;
    cursor_release(&workspace->cursor);
    if (!is_size(row))
        inspector_reset(workspace->draft, object_of(pane, row), (PropertyId)row);
    draft_commit(workspace->draft);
}

bool property_pane_typed_value(const PropertyPane *pane, int32_t row, char *text, size_t size)
{
    if (is_number(row))
        SDL_snprintf(text, size, "%d", row_number(pane, row));
    else if (is_text(row))
        SDL_utf8strlcpy(text, inspector_text(pane->workspace->draft, object_of(pane, row), (PropertyId)row),
                        size);
    return is_number(row) || is_text(row);
}

bool property_pane_set_typed(PropertyPane *pane, int32_t row, const char *text)
{
    Draft *draft = pane->workspace->draft;
    MapObject object = object_of(pane, row);
    char *end = NULL;
    long long number = strtoll(text, &end, 10);
    if (!text[0] && !is_size(row)) {
        inspector_reset(draft, object, (PropertyId)row);
    } else if (is_text(row)) {
        inspector_set_text(draft, object, (PropertyId)row, text);
    } else if (end[strspn(end, " ")] || number < row_info(row)->low || number > row_info(row)->high) {
        workspace_refuse(pane->workspace, TR("That needs a whole number within its range."));
        return false;
    } else if (is_size(row)) {
        resize_map(pane, row, (int32_t)number);
    } else {
        inspector_set_number(draft, object, (PropertyId)row, (int32_t)number);
    }
    draft_commit(draft);
    return true;
}
