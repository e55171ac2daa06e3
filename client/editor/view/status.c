// The line along the foot of the bench, which says what a press would do just now.
#include "editor/view/view.h"

#include "base/translation.h"
#include "editor/model/pieces.h"
#include "editor/model/placement.h"
#include "editor/names.h"
#include "input/key_names.h"

static const char *handle_help(Handle handle, MapObject piece)
{
    switch (handle.kind) {
    case HANDLE_LINK:
        return handle.link == PROPERTY_TO
                   ? TR("Drag this to another door, or to wherever its other side should stand.")
                   : TR("Drag this to the piece that it should be tied to.");
    case HANDLE_PATH:
        return TR("Drag this to where the deck should travel.");
    case HANDLE_WIND:
        return TR("Drag this the way the wind should blow: the further, the harder.");
    default:
        return piece_is(piece, THING_PUPPET) ? TR("Drag this mark to the end of its patrol.")
                                             : TR("Drag this to move the edge.");
    }
}

static const char *stage_help(Editor *editor)
{
    const Cursor *cursor = &editor->cursor;
    Handle handle = cursor->handle;
    if (cursor->drag == DRAG_HANDLE ||
        (bench_shows_cursor(editor) && cursor_handle_under(cursor, mouse_reach(editor), &handle)))
        return handle_help(handle, selection_only(&cursor->selection, editor->draft));
    if (cursor->tool != TOOL_PAINT)
        return TR(COMMANDS[DO_SELECT + (int)cursor->tool].help);
    if (!cursor->brush->type)
        return editor->by_keys ? TR("Hold Space and use the arrows to paint. X erases.")
                               : TR("Drag to paint. The right button erases.");
    if (placement_stretch(editor->draft, cursor->brush->type) != STRETCH_NONE)
        return TR("Put it down, or drag out its size. Then drag its brass knobs.");
    return editor->by_keys ? TR("Space puts it down. X erases.")
                           : TR("Click to put it down. The right button erases.");
}

static UiText measure_of(const Editor *editor)
{
    const Cursor *cursor = &editor->cursor;
    Coord cell = cell_of(cursor->at);
    Area span = cells_between(cell_of(cursor->from), cell);
    return cursor->drag == DRAG_NONE ? ui_format("%d, %d", cell.x, cell.y)
                                     : ui_format("%d × %d", span.width, span.height);
}

void view_draw_status(Editor *editor, const Widget *hovered)
{
    const UiContext *ui = editor->kit;
    const float y = 706;
    KeyHint on_stage[] = {{.key = {"P"}, .text = TR("play from here")},
                          {.key = {"Tab"}, .text = TR("panels")}};
    KeyHint in_panel[] = {{.key = {"←"}, .second_key = {"→"}, .text = TR("change")},
                          {.key = key_name_of_scancode(SDL_SCANCODE_ESCAPE), .text = TR("stage")}};
    const KeyHint *hints = editor->pane == PANE_STAGE ? on_stage : in_panel;
    float width = ui_hints_width(ui, hints, 2);
    float right = CANVAS_WIDTH - 100;
    ui_draw_hints(ui, hints, 2, (Vec){right - width / 2, y - 1}, COLOUR_CREAM);
    ui_draw_figures(ui, measure_of(editor).text,
                    (LabelStyle){{CANVAS_WIDTH - 10, y + 5}, 14, COLOUR_GILT, ALIGN_RIGHT, 80});
    const char *help = hovered && hovered->help ? hovered->help : stage_help(editor);
    if (hovered && hovered->kind == WIDGET_BRUSH)
        help = TR("Take it up, then put it on the stage. Press a number now to keep it in that slot.");
    else if (!editor->by_keys && rect_contains(STRIP_MAP, editor->pointer))
        help = TR("The whole stage. Click or drag to go there.");
    ui_draw_italic(ui, help, (LabelStyle){{10, y + 6}, 19, COLOUR_PAPER, ALIGN_LEFT, right - width - 30});
}
