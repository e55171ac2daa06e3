// The panel of properties: the chosen piece's, the stage's and its tuning.
#include "editor/bench.h"

#include "base/translation.h"
#include "editor/model/inspector.h"
#include "editor/model/resize.h"
#include "editor/names.h"

#include <stdlib.h>

enum { ROW_PITCH = 29, COLUMN_STEP = 8, ROW_STEP = 2 };

static bool is_property(int32_t row)
{
    return row < PROPERTY_COUNT;
}

static MapObject piece_for(Editor *editor, int32_t row)
{
    return row < PROPERTY_FIRST_OF_MAP ? selection_only(&editor->cursor.selection, editor->draft)
                                       : (MapObject){0};
}

static bool is_number(int32_t row)
{
    return row == ROW_WIDTH || row == ROW_HEIGHT ||
           (is_property(row) &&
            (property_info(row)->kind == VALUE_WHOLE || property_info(row)->kind == VALUE_NUMBER));
}

static bool is_words(int32_t row)
{
    return is_property(row) &&
           (property_info(row)->kind == VALUE_TEXT || property_info(row)->kind == VALUE_PUPPETS);
}

const char *panel_row_label(int32_t row)
{
    if (is_property(row))
        return TR(property_info(row)->label);
    return row == ROW_WIDTH ? TR("Width") : row == ROW_HEIGHT ? TR("Height") : TR("Build a side room");
}

static const char *row_help(int32_t row)
{
    if (is_property(row))
        return TR(property_info(row)->help);
    if (row == ROW_SIDE_ROOM)
        return TR("Adds a prop room past the end of the stage, and hands you the door to it.");
    return row == ROW_WIDTH ? TR("In tiles. The stage grows or shrinks at its far end.")
                            : TR("In tiles. The stage grows or shrinks at the top.");
}

static int32_t row_number(Editor *editor, int32_t row)
{
    if (is_property(row))
        return inspector_number(editor->draft, piece_for(editor, row), (PropertyId)row);
    return row == ROW_WIDTH ? editor->draft->width : editor->draft->height;
}

static UiText number_words(int32_t row, int32_t number)
{
    if (row == PROPERTY_PERIOD && number == 0)
        return ui_format("%s", TR("None"));
    if (row == PROPERTY_PERIOD || row == PROPERTY_ON || row == PROPERTY_PHASE || row == PROPERTY_REFILL_TICKS)
        // TRANSLATORS: ticks, and the same in seconds.
        return ui_format(TR("%d (%d.%d s)"), number, number / TICKS_PER_SECOND,
                         number % TICKS_PER_SECOND * 10 / TICKS_PER_SECOND);
    return ui_format(row == PROPERTY_SPEED ? TR("%d%%") : "%d", number);
}

static UiText row_value(Editor *editor, int32_t row)
{
    if (is_number(row))
        return number_words(row, row_number(editor, row));
    if (!is_property(row))
        return (UiText){""};
    MapObject piece = piece_for(editor, row);
    PropertyId id = (PropertyId)row;
    if (property_info(id)->kind == VALUE_FLAG)
        return ui_format("%s", row_number(editor, row) ? TR("Yes") : TR("No"));
    if (property_info(id)->kind == VALUE_LINK) {
        MapObject linked = piece_linked(editor->draft, piece.json, id);
        return linked.json ? ui_format("%s %d", piece_label(linked).text, linked.id)
                           : ui_format("%s", TR("None"));
    }
    const char *text = inspector_text(editor->draft, piece, id);
    return property_info(id)->kind == VALUE_TEXT ? ui_format("%s", text) : name_in_words(text);
}

static void add_row(Editor *editor, int32_t row, Rect *rect)
{
    Widget widget = {.kind = WIDGET_ROW,
                     .pane = PANE_PANEL,
                     .rect = *rect,
                     .command = {DO_WORK_ROW, row},
                     .help = row_help(row),
                     .turns =
                         is_property(row) ? property_info(row)->kind != VALUE_TEXT : row != ROW_SIDE_ROOM};
    SDL_utf8strlcpy(widget.value, row_value(editor, row).text, sizeof widget.value);
    widgets_add(&editor->widgets, widget, panel_row_label(row));
    rect->y += ROW_PITCH;
}

static void follow_choice(Editor *editor, MapObject chosen)
{
    if (chosen.json && chosen.json != editor->page_piece)
        editor->page = PANEL_PAGE_PIECE;
    else if (!chosen.json && editor->page_piece && editor->page == PANEL_PAGE_PIECE)
        editor->page = PANEL_PAGE_STAGE;
    editor->page_piece = chosen.json;
}

void panel_lay_out(Editor *editor)
{
    static const char *const PAGES[PANEL_PAGE_COUNT] = {TR_LATER("Piece"), TR_LATER("Stage"),
                                                        TR_LATER("Tuning")};
    static const int32_t OF_STAGE[] = {PROPERTY_STAGE_TITLE, PROPERTY_HEADING, PROPERTY_SET, PROPERTY_MUSIC,
                                       PROPERTY_DARK,        PROPERTY_TUNING,  ROW_WIDTH,    ROW_HEIGHT,
                                       ROW_SIDE_ROOM};
    MapObject chosen = selection_only(&editor->cursor.selection, editor->draft);
    follow_choice(editor, chosen);
    for (int32_t page = 0; page < PANEL_PAGE_COUNT; page++) {
        Widget tab = {.kind = WIDGET_TAB,
                      .pane = PANE_PANEL,
                      .rect = {PANEL_CARD.x + 6 + 74 * (float)page, PANEL_CARD.y + 7, 70, 23},
                      .command = {DO_OPEN_PAGE, page},
                      .lit = (PanelPage)page == editor->page};
        widgets_add(&editor->widgets, tab, TR(PAGES[page]));
    }
    Rect rect = {PANEL_CARD.x + 4, PANEL_CARD.y + 72, PANEL_CARD.width - 10, ROW_PITCH - 2};
    for (int32_t at = 0; editor->page == PANEL_PAGE_PIECE && chosen.type && at < chosen.type->property_count;
         at++)
        if (inspector_shows(editor->draft, chosen, chosen.type->properties[at]))
            add_row(editor, (int32_t)chosen.type->properties[at], &rect);
    for (int at = 0; editor->page == PANEL_PAGE_STAGE && at < COUNT_OF(OF_STAGE); at++)
        add_row(editor, OF_STAGE[at], &rect);
    for (int32_t row = PROPERTY_TUNING; editor->page == PANEL_PAGE_TUNING && row < PROPERTY_COUNT; row++)
        add_row(editor, row, &rect);
}

static void resize(Editor *editor, int32_t row, int32_t size)
{
    int32_t grown = resize_to(editor->draft, row == ROW_WIDTH ? ACROSS : DOWN, size);
    cursor_choose(&editor->cursor, NULL);
    if (row_number(editor, row) != size)
        bench_refuse(editor, size < row_number(editor, row) ? TR("The stage can be no smaller.")
                                                            : TR("The stage can be no larger."));
    // Rows come and go at the top, and the floor should stay where it is seen.
    Coord shift = {0, row == ROW_HEIGHT ? grown * TILE_PIXELS : 0};
    editor->camera.corner.y += (float)shift.y;
    editor->trail.count = 0;
    cursor_move(&editor->cursor, place_plus(editor->cursor.at, shift));
}

void panel_turn(Editor *editor, int32_t row, int32_t way)
{
    cursor_release(&editor->cursor);
    if (is_property(row))
        inspector_step(editor->draft, piece_for(editor, row), (PropertyId)row, way);
    else if (is_number(row))
        resize(editor, row, row_number(editor, row) + way * (row == ROW_WIDTH ? COLUMN_STEP : ROW_STEP));
    draft_commit(editor->draft);
}

void panel_reset(Editor *editor, int32_t row)
{
    cursor_release(&editor->cursor);
    if (is_property(row))
        inspector_reset(editor->draft, piece_for(editor, row), (PropertyId)row);
    draft_commit(editor->draft);
}

static void build_side_room(Editor *editor)
{
    cursor_release(&editor->cursor);
    if (!resize_add_side_room(editor->draft, &editor->palette)) {
        bench_refuse(editor, TR("The stage can be no larger."));
        return;
    }
    bench_take_brush(editor, palette_named(&editor->palette, "door"));
    editor->pane = PANE_STAGE;
    bench_tell(editor,
               TR("The room is built, past the end of the stage. Now put down the door that leads to it."));
}

void panel_work(Editor *editor, int32_t row)
{
    if (row == ROW_SIDE_ROOM) {
        build_side_room(editor);
    } else if (is_number(row) || is_words(row)) {
        bench_show_card(editor, CARD_TYPING);
        Typing *typing = &editor->typing;
        *typing = (Typing){.row = row, .untouched = true};
        SDL_utf8strlcpy(typing->text,
                        is_number(row)
                            ? ui_format("%d", row_number(editor, row)).text
                            : inspector_text(editor->draft, piece_for(editor, row), (PropertyId)row),
                        sizeof typing->text);
    } else {
        panel_turn(editor, row, 1);
    }
}

UiText panel_typing_help(const Editor *editor)
{
    int32_t row = editor->typing.row;
    if (!is_property(row) || !is_number(row))
        return ui_format("%s", row_help(row));
    return ui_format("%s %s", row_help(row),
                     ui_format(TR("From %d to %d."), property_info(row)->low, property_info(row)->high).text);
}

bool panel_take_typing(Editor *editor)
{
    Draft *draft = editor->draft;
    const Typing *typing = &editor->typing;
    int32_t row = typing->row;
    if (typing->untouched && typing->text[0])
        return true;
    char *end = NULL;
    long number = strtol(typing->text, &end, 10);
    bool in_range = is_property(row) ? number >= property_info(row)->low && number <= property_info(row)->high
                                     : number > 0;
    MapObject piece = piece_for(editor, row);
    if (!typing->text[0] && is_property(row)) {
        inspector_reset(draft, piece, (PropertyId)row);
    } else if (is_words(row)) {
        inspector_set_text(draft, piece, (PropertyId)row, typing->text);
    } else if (*end || !in_range) {
        bench_refuse(editor, TR("That needs a whole number within its range."));
        editor->typing.untouched = false;
        return false;
    } else if (is_property(row)) {
        inspector_set_number(draft, piece, (PropertyId)row, (int32_t)number);
    } else {
        resize(editor, row, (int32_t)SDL_min(number, INT32_MAX));
    }
    draft_commit(draft);
    return true;
}
