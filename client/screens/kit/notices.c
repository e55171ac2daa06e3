#include "screens/kit/notices.h"

#include <stdio.h>
#include <string.h>

static bool is_known(const Notices *notices, const char *text)
{
    for (int index = 0; index < notices->count; index++)
        if (strcmp(notices->all[index].text, text) == 0)
            return true;
    return false;
}

void notices_add_quietly(Notices *notices, const char *text)
{
    if (!text[0] || is_known(notices, text))
        return;
    if (notices->taken == NOTICE_CAP)
        notices->count = notices->taken = 0;
    if (notices->count < NOTICE_CAP)
        error_set(&notices->all[notices->count++], "%s", text);
}

void notices_add(Notices *notices, const char *text)
{
    if (text[0] && !is_known(notices, text))
        fprintf(stderr, "matinee: %s\n", text);
    notices_add_quietly(notices, text);
}

bool notices_take(Notices *notices)
{
    if (notices->taken == notices->count)
        return false;
    notices->taken++;
    return true;
}

const char *notices_current(const Notices *notices)
{
    return notices->taken ? notices->all[notices->taken - 1].text : "";
}
