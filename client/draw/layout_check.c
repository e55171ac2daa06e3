#include "draw/layout_check.h"

#include "draw/renderer/canvas_private.h"

#include <string.h>

#define LEAST_SIZE_SHARE 0.66F
#define SLACK_PIXELS 1.0F

void layout_check_attach(Canvas *canvas, LayoutCheck *check)
{
    canvas->layout_check = check;
    if (check)
        *check = (LayoutCheck){0};
}

// Applies the canvas's shift and zoom.
static Rect to_screen(const Canvas *canvas, Rect rect)
{
    Vec corner = vec_scaled(vec_add((Vec){rect.x, rect.y}, canvas->shift), canvas->zoom);
    return (Rect){corner.x, corner.y, rect.width * canvas->zoom, rect.height * canvas->zoom};
}

static bool overlap(Rect a, Rect b)
{
    return a.x + SLACK_PIXELS < b.x + b.width && b.x + SLACK_PIXELS < a.x + a.width &&
           a.y + SLACK_PIXELS < b.y + b.height && b.y + SLACK_PIXELS < a.y + a.height;
}

static bool contains(Rect outer, Rect inner)
{
    return inner.x + SLACK_PIXELS >= outer.x &&
           inner.x + inner.width - SLACK_PIXELS <= outer.x + outer.width &&
           inner.y + SLACK_PIXELS >= outer.y &&
           inner.y + inner.height - SLACK_PIXELS <= outer.y + outer.height;
}

void layout_check_add_panel(Canvas *canvas, Rect rect)
{
    LayoutCheck *check = canvas->layout_check;
    if (!check || check->panel_count == LAYOUT_CHECK_CAP)
        return;
    rect = check->panels[check->panel_count++] = to_screen(canvas, rect);
    for (int line = check->line_count - 1; line >= 0; line--)
        if (overlap(check->lines[line].box, rect))
            check->lines[line] = check->lines[--check->line_count];
}

void layout_check_set_bounds(Canvas *canvas, Rect rect)
{
    if (canvas->layout_check)
        canvas->layout_check->bounds = to_screen(canvas, rect);
}

void layout_check_forget_drawn(Canvas *canvas)
{
    if (canvas->layout_check)
        canvas->layout_check->panel_count = canvas->layout_check->line_count = 0;
}

static void add_fault(LayoutCheck *check, const LayoutLine *line, const char *fault, const char *other)
{
    size_t used = strlen(check->faults);
    check->fault_count++;
    SDL_snprintf(check->faults + used, sizeof check->faults - used, "\"%s\" %s%s\n", line->text, fault,
                 other);
}

void layout_check_add_line(Canvas *canvas, const char *text, size_t length, Rect box, float shrunk)
{
    LayoutCheck *check = canvas->layout_check;
    if (!check || length == 0)
        return;
    LayoutLine line = {.box = to_screen(canvas, box)};
    SDL_utf8strlcpy(line.text, text, SDL_min(length + 1, sizeof line.text));
    Vec middle = rect_centre(line.box);
    int under = check->panel_count - 1;
    while (under >= 0 && !contains(check->panels[under], (Rect){middle.x, middle.y, 0, 0}))
        under--;
    // Shifted text scrolls with the stage or is sliding in, so it may be partly out of view.
    bool fixed_on_screen = canvas->zoom != 1 || (canvas->shift.x == 0 && canvas->shift.y == 0);
    if (shrunk < LEAST_SIZE_SHARE)
        add_fault(check, &line, "is shrunk too far", "");
    if ((under >= 0 && !contains(check->panels[under], line.box)) ||
        (check->bounds.width > 0 && !contains(check->bounds, line.box)))
        add_fault(check, &line, "runs off its panel", "");
    else if (fixed_on_screen && overlap(CANVAS_WHOLE, line.box) && !contains(CANVAS_WHOLE, line.box))
        add_fault(check, &line, "runs off the canvas", "");
    // The same text drawn twice is a shadow, or a line being revealed.
    for (const LayoutLine *other = check->lines; other < check->lines + check->line_count; other++)
        if (overlap(other->box, line.box) && strcmp(other->text, line.text) != 0)
            add_fault(check, &line, "runs into ", other->text);
    if (check->line_count < LAYOUT_CHECK_CAP)
        check->lines[check->line_count++] = line;
}
