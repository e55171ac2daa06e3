#include "draw/proof.h"

#include "draw/paint/canvas_private.h"

#include <string.h>

#define LEAST_SIZE_SHARE 0.66F
#define SLACK_PIXELS 1.0F

void proof_attach(Canvas *canvas, Proof *proof)
{
    canvas->proof = proof;
    if (proof)
        *proof = (Proof){0};
}

// Whatever the shift and the zoom.
static Rect as_seen(const Canvas *canvas, Rect rect)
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

void proof_placard(Canvas *canvas, Rect rect)
{
    Proof *proof = canvas->proof;
    if (!proof || proof->placard_count == PROOF_CAP)
        return;
    rect = proof->placards[proof->placard_count++] = as_seen(canvas, rect);
    for (int line = proof->line_count - 1; line >= 0; line--)
        if (overlap(proof->lines[line].box, rect))
            proof->lines[line] = proof->lines[--proof->line_count];
}

void proof_bound(Canvas *canvas, Rect rect)
{
    if (canvas->proof)
        canvas->proof->bounds = as_seen(canvas, rect);
}

void proof_turn_page(Canvas *canvas)
{
    if (canvas->proof)
        canvas->proof->placard_count = canvas->proof->line_count = 0;
}

static void add_fault(Proof *proof, const ProofLine *line, const char *fault, const char *other)
{
    size_t used = strlen(proof->faults);
    proof->fault_count++;
    SDL_snprintf(proof->faults + used, sizeof proof->faults - used, "\"%s\" %s%s\n", line->text, fault,
                 other);
}

void proof_line(Canvas *canvas, const char *text, size_t length, Rect box, float shrunk)
{
    Proof *proof = canvas->proof;
    if (!proof || length == 0)
        return;
    ProofLine line = {.box = as_seen(canvas, box)};
    SDL_utf8strlcpy(line.text, text, SDL_min(length + 1, sizeof line.text));
    Vec middle = rect_centre(line.box);
    int under = proof->placard_count - 1;
    while (under >= 0 && !contains(proof->placards[under], (Rect){middle.x, middle.y, 0, 0}))
        under--;
    // What is shifted is on the stage or in flight, and may well be half out of view.
    bool posted = canvas->zoom != 1 || (canvas->shift.x == 0 && canvas->shift.y == 0);
    if (shrunk < LEAST_SIZE_SHARE)
        add_fault(proof, &line, "is shrunk too far", "");
    if ((under >= 0 && !contains(proof->placards[under], line.box)) ||
        (proof->bounds.width > 0 && !contains(proof->bounds, line.box)))
        add_fault(proof, &line, "runs off its placard", "");
    else if (posted && overlap(CANVAS_WHOLE, line.box) && !contains(CANVAS_WHOLE, line.box))
        add_fault(proof, &line, "runs off the canvas", "");
    // The same words twice over are a shadow, or a line being uncovered.
    for (const ProofLine *other = proof->lines; other < proof->lines + proof->line_count; other++)
        if (overlap(other->box, line.box) && strcmp(other->text, line.text) != 0)
            add_fault(proof, &line, "runs into ", other->text);
    if (proof->line_count < PROOF_CAP)
        proof->lines[proof->line_count++] = line;
}
