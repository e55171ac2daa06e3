#include "editor/problem_pane.h"

#include "base/translation.h"
#include "editor/labels.h"

#include <string.h>

enum { VISIBLE_ROWS = 3 };

// The loader names a property as files do, and the editor shows its label.
static UiText describe_cause(MapObject object, const char *cause)
{
    for (int32_t at = 0; at < object.type->property_count; at++) {
        PropertyId id = object.type->properties[at];
        const Property *property = property_info(id);
        size_t length = strlen(property->name);
        if (strncmp(cause, property->name, length) != 0 || cause[length] != ':')
            continue;
        if (property->kind == VALUE_LINK && !property_value(object.json, id))
            return ui_format(TR("“%s” is not linked. Drag its red handle."), TR(property->label));
        return ui_format("%s%s", TR(property->label), cause + length);
    }
    return ui_format("%s", cause);
}

static UiText describe(Draft *draft, const Problem *problem)
{
    MapObject object = object_by_id(draft, problem->object_id);
    if (!object.type)
        return ui_format("%s", problem->cause);
    return ui_format("%s · %s", object_label(object).text, describe_cause(object, problem->cause).text);
}

void problem_pane_visit(ProblemPane *pane, int32_t index)
{
    Workspace *workspace = pane->workspace;
    const Problems *problems = &workspace->preview.problems;
    workspace_refresh(workspace);
    if (problems->count == 0) {
        workspace_notify(workspace, TR("There are no problems."));
        return;
    }
    index %= problems->count;
    pane->next = index + 1;
    pane->first_row = clamp_i32(pane->first_row, index - VISIBLE_ROWS + 1, index);
    const Problem *problem = &problems->list[index];
    if (problem->placed)
        viewport_go_to(pane->viewport, (Coord){problem->x, problem->y - 1});
    cursor_select(&workspace->cursor, object_by_id(workspace->draft, problem->object_id).json);
    workspace_notify(workspace, describe(workspace->draft, problem).text);
}

void problem_pane_lay_out(ProblemPane *pane, Widgets *widgets)
{
    const Problems *problems = &pane->workspace->preview.problems;
    pane->first_row = clamp_i32(pane->first_row, 0, problems->count - VISIBLE_ROWS);
    Rect rect = {PROBLEMS_RECT.x + 6, PROBLEMS_RECT.y + 30, PROBLEMS_RECT.width - 12, 42};
    for (int32_t at = pane->first_row; at < min_i32(problems->count, pane->first_row + VISIBLE_ROWS); at++) {
        Widget widget = {.kind = WIDGET_PROBLEM,
                         .pane = PANE_PROBLEMS,
                         .rect = rect,
                         .command = {DO_VISIT_PROBLEM, at},
                         .help = TR("Goes to this problem, and shows its full text.")};
        widgets_add(widgets, widget, describe(pane->workspace->draft, &problems->list[at]).text);
        rect.y += rect.height + 2;
    }
}

void problem_pane_draw(const ProblemPane *pane, bool focused)
{
    const UiContext *ui = pane->workspace->ui;
    const Problems *problems = &pane->workspace->preview.problems;
    Rect rect = PROBLEMS_RECT;
    pane_draw_background(ui, rect, focused);
    if (problems->count > 0) {
        UiText count = ui_format(problems->more ? TR("Over %d problems")
                                                : TR_COUNTED("%d problem", "%d problems", problems->count),
                                 problems->count);
        ui_draw_label(ui, count.text,
                      (LabelStyle){{rect.x + 10, rect.y + 22}, 16, COLOUR_WIRE, ALIGN_LEFT, rect.width - 50});
        ui_draw_key(ui, COMMANDS[DO_NEXT_PROBLEM].key_name, (Vec){rect.x + rect.width - 30, rect.y + 15},
                    COLOUR_PAPER);
        return;
    }
    ui_draw_sparkle(ui, (Vec){rect_centre(rect).x, rect.y + 36}, 13, COLOUR_TEAL);
    ui_draw_label(
        ui, TR("No problems"),
        (LabelStyle){{rect_centre(rect).x, rect.y + 76}, 17, COLOUR_TEAL, ALIGN_CENTRE, rect.width - 20});
    pane_draw_note(ui, TR("It is ready to play. Prove finds out whether it can be won."), rect, rect.y + 104);
}
