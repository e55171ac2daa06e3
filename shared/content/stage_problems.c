// Noting what is wrong with a stage, and where, while it is built.
#include "content/stage_build.h"

#include "base/translation.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

bool build_should_continue(const StageBuilder *builder)
{
    return builder->purpose == BUILD_TO_PREVIEW ||
           builder->problem_count <= (builder->problems ? PROBLEM_CAP : 0);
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

void build_refuse(StageBuilder *builder, const char *format, ...)
{
    Problem problem = builder->here;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(problem.cause, sizeof problem.cause, format, arguments);
    va_end(arguments);
    dot_out_broken_letters(problem.where);
    dot_out_broken_letters(problem.cause);
    if (builder->problem_count++ == 0)
        builder->first = problem;
    if (builder->problems && builder->problems->count < PROBLEM_CAP)
        builder->problems->list[builder->problems->count++] = problem;
    else if (builder->problems)
        builder->problems->more = true;
}

void build_refuse_thing(StageBuilder *builder, const Thing *thing, const char *cause)
{
    Point feet = point_plus(box_feet(thing->box), builder->level->origin);
    Problem *here = &builder->here;
    *here = (Problem){
        .object_id = thing->id, .placed = true, .x = fixed_to_pixels(feet.x), .y = fixed_to_pixels(feet.y)};
    snprintf(here->where, sizeof here->where, TR("object %d, at x %d, y %d"), thing->id, here->x, here->y);
    build_refuse(builder, "%s", cause);
}

// Its place is left blank, because a Problem keeps that apart from the cause.
Fields build_fields(StageBuilder *builder, json_t *object)
{
    return fields_of(object, &builder->fault, "%s", "");
}

bool build_collect_error(StageBuilder *builder)
{
    if (!builder->fault.text[0])
        return true;
    build_refuse(builder, "%s", builder->fault.text + strspn(builder->fault.text, ": "));
    builder->fault.text[0] = '\0';
    return false;
}
