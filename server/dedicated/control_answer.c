#include "dedicated/control_answer.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

json_t *answer_text(const char *text)
{
    return json_string(text_escape(text).text);
}

json_t *answer_create(const char *error)
{
    return json_pack("{sb so*}", "ok", !error, "error", error ? answer_text(error) : NULL);
}

void answer_write(FILE *out, json_t *value)
{
    json_dumpf(value, out, JSON_COMPACT);
    json_decref(value);
}

bool answer_print(FILE *out, const json_t *answer)
{
    char *text = json_dumps(answer, JSON_INDENT(2));
    if (!text)
        return false;
    for (const char *at = text; *at;) {
        utf8proc_int32_t code = 0;
        char character[5] = "";
        size_t length = (size_t)utf8proc_iterate((const utf8proc_uint8_t *)at, -1, &code);
        memcpy(character, at, length);
        if (code < 0x7F || strcmp(text_escape(character).text, character) == 0)
            fputs(character, out);
        else
            fprintf(out, "\\u%04X", (unsigned)code);
        at += length;
    }
    free(text);
    return fputc('\n', out) != EOF && fflush(out) == 0;
}
