#include "editor/widgets.h"

#include "screens/ui/widgets.h"

#include <assert.h>

void widgets_add(Widgets *widgets, Widget widget, const char *label)
{
    assert(widgets->count < WIDGET_CAP);
    SDL_utf8strlcpy(widget.label, label, sizeof widget.label);
    widgets->each[widgets->count++] = widget;
}

const Widget *widgets_at(const Widgets *widgets, Vec point)
{
    bool card_is_up = widgets_first(widgets, PANE_CARD) != NULL;
    for (const Widget *widget = widgets->each; widget < widgets->each + widgets->count; widget++)
        if (rect_contains(widget->rect, point) && card_is_up == (widget->pane == PANE_CARD))
            return widget;
    return NULL;
}

const Widget *widgets_doing(const Widgets *widgets, Pane pane, Command command)
{
    for (const Widget *widget = widgets->each; widget < widgets->each + widgets->count; widget++)
        if (widget->pane == pane && widget->command.kind == command.kind &&
            widget->command.which == command.which)
            return widget;
    return NULL;
}

const Widget *widgets_first(const Widgets *widgets, Pane pane)
{
    const Widget *first = NULL;
    int best = -1;
    for (const Widget *widget = widgets->each; widget < widgets->each + widgets->count; widget++) {
        int rank = widget->lit + 2 * (widget->kind != WIDGET_TAB);
        if (widget->pane == pane && rank > best) {
            first = widget;
            best = rank;
        }
    }
    return first;
}

const Widget *widgets_beside(const Widgets *widgets, const Widget *from, Vec way)
{
    const Widget *nearest = NULL;
    float least = INFINITY;
    for (const Widget *widget = widgets->each; widget < widgets->each + widgets->count; widget++) {
        Vec gap = vec_sub(rect_centre(widget->rect), rect_centre(from->rect));
        float ahead = gap.x * way.x + gap.y * way.y;
        float aside = fabsf(vec_cross(gap, way));
        float distance = way.x != 0 ? ahead + 100 * aside : 100 * ahead + aside;
        if (widget->pane == from->pane && ahead > 1 && distance < least) {
            nearest = widget;
            least = distance;
        }
    }
    return nearest;
}
