// The reader of the operator's commands, and the answer that a refused one gets.
#include "fuzz.h"

#include "base/numbers.h"
#include "base/text.h"
#include "dedicated/control_answer.h"
#include "dedicated/control_command.h"

#include <assert.h>
#include <string.h>

void fuzz_prepare(Seeds *seeds)
{
    static const char *const TYPED[] = {"rooms\r\n",
                                        "  KICK  Zoë 小明 ",
                                        "kick \" edge \"",
                                        "kick #0123abcd",
                                        "ban 192.0.2.7",
                                        "help",
                                        "ban \"1.2.3.4\"",
                                        "say \"a\" or \"b\"",
                                        "unban 2001:db8::/64",
                                        "reload\n",
                                        "drain",
                                        "\u2028x"};
    for (int i = 0; i < COUNT_OF(TYPED); i++)
        seeds_add(seeds, TYPED[i], strlen(TYPED[i]));
}

static void check_refusal(const Error *error)
{
    json_t *answer = answer_create(error->text);
    Blob text;
    FILE *out = memory_stream_open(&text);
    bool printed = answer && answer_print(out, answer) && memory_stream_close(out, &text);
    assert(error->text[0] && printed);
    json_t *again = json_loads(text.bytes, 0, NULL);
    assert(json_equal(again, answer) && json_is_string(json_object_get(again, "error")));
    json_decref(again);
    json_decref(answer);
    blob_free(&text);
}

void fuzz_one(const uint8_t *bytes, size_t size)
{
    ControlCommand command;
    Error error = {""};
    if (!control_command_parse((const char *)bytes, size, &command, &error)) {
        check_refusal(&error);
        return;
    }
    assert(command.verb < VERB_COUNT && strlen(command.argument) < size &&
           text_is_printable(command.argument));
    // Any name can be given in quotes.
    char line[2 * CONTROL_LINE_SIZE];
    size_t length = (size_t)snprintf(line, sizeof line, "kick \"%s\"", command.argument);
    ControlCommand quoted;
    bool read = control_command_parse(line, length, &quoted, &error);
    assert(read ? quoted.quoted && strcmp(quoted.argument, command.argument) == 0
                : length >= CONTROL_LINE_SIZE);
}
