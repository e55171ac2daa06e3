#include "screens/ui/notice_queue.h"

#include <string.h>

static bool contains(const NoticeQueue *notices, int first, const char *text)
{
    for (int index = first; index < notices->count; index++)
        if (strcmp(notices->all[index].text, text) == 0)
            return true;
    return false;
}

void notice_queue_add_unlogged(NoticeQueue *notices, const char *text)
{
    if (!text[0] || contains(notices, notices->shown, text))
        return;
    if (notices->shown == NOTICE_CAP)
        notices->count = notices->shown = 0;
    if (notices->count < NOTICE_CAP)
        error_set(&notices->all[notices->count++], "%s", text);
}

void notice_queue_add(NoticeQueue *notices, const char *text)
{
    if (!text[0] || contains(notices, 0, text))
        return;
    error_print("matinee", "%s", text);
    notice_queue_add_unlogged(notices, text);
}

bool notice_queue_advance(NoticeQueue *notices)
{
    if (notices->shown == notices->count)
        return false;
    notices->shown++;
    return true;
}

const char *notice_queue_current(const NoticeQueue *notices)
{
    return notices->shown ? notices->all[notices->shown - 1].text : "";
}
