// Noting what is wrong with a stage, and where, while it is built.
#include "data/stage_build.h"

#include "base/words.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

bool build_goes_on(const Build *build)
{
    return build->purpose == BUILD_TO_SKETCH || build->problem_count <= (build->problems ? PROBLEM_CAP : 0);
}

// A quotation that was cut short may end in part of a UTF-8 letter.
static void dot_out_broken_letters(char *text)
{
    for (uint8_t *at = (uint8_t *)text; *at; at++) {
        int more = (*at >= 0xC0) + (*at >= 0xE0) + (*at >= 0xF0);
        int found = 0;
        while (found < more && (at[found + 1] & 0xC0) == 0x80)
            found++;
        if (found < more)
            memset(at, '.', (size_t)found + 1);
        at += found;
    }
}

void build_refuse(Build *build, const char *format, ...)
{
    Problem problem = build->here;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(problem.cause, sizeof problem.cause, format, arguments);
    va_end(arguments);
    dot_out_broken_letters(problem.where);
    dot_out_broken_letters(problem.cause);
    if (build->problem_count++ == 0)
        build->first = problem;
    if (build->problems && build->problems->count < PROBLEM_CAP)
        build->problems->list[build->problems->count++] = problem;
    else if (build->problems)
        build->problems->more = true;
}

void build_refuse_thing(Build *build, const Thing *thing, const char *cause)
{
    Point feet = point_plus(box_feet(thing->box), build->level->origin);
    Problem *here = &build->here;
    *here = (Problem){
        .object_id = thing->id, .placed = true, .x = fixed_to_pixels(feet.x), .y = fixed_to_pixels(feet.y)};
    snprintf(here->where, sizeof here->where, TR("object %d, at x %d, y %d"), thing->id, here->x, here->y);
    build_refuse(build, "%s", cause);
}

// Its place is left blank, because a Problem keeps that apart from the cause.
Fields build_fields(Build *build, json_t *object)
{
    return fields_of(object, &build->fault, "%s", "");
}

bool build_note(Build *build)
{
    if (!build->fault.text[0])
        return true;
    build_refuse(build, "%s", build->fault.text + strspn(build->fault.text, ": "));
    build->fault.text[0] = '\0';
    return false;
}
