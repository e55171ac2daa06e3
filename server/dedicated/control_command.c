#include "dedicated/control_command.h"

#include "base/text.h"
#include "net/chat.h"
#include "net/peer_address.h"

#include <string.h>

static const struct {
    const char *name, *argument, *help;
} VERBS[VERB_COUNT] = {
    [VERB_ROOMS] = {"rooms", NULL, "list the rooms, and everyone in them"},
    [VERB_KICK] = {"kick", "NAME", "remove a player, by name or by the id that rooms gives"},
    [VERB_BAN] = {"ban", "NAME|ADDRESS",
                  "remove everyone at that address or that player's, and keep them out"},
    [VERB_UNBAN] = {"unban", "ADDRESS", "let an address in again"},
    [VERB_BANS] = {"bans", NULL, "list the banned addresses"},
    [VERB_SAY] = {"say", "TEXT", "show a notice in every room"},
    [VERB_RELOAD] = {"reload", NULL, "read the settings, password, bans and stages again"},
    [VERB_DRAIN] = {"drain", NULL, "let running matches finish, start no more, and then exit"},
    [VERB_HELP] = {"help", NULL, "list the commands"},
};

static bool is_space(char character)
{
    return character == ' ' || character == '\t' || character == '\r' || character == '\n';
}

static bool take_argument(const char *start, const char *end, ControlCommand *command, Error *error)
{
    const char *verb = VERBS[command->verb].name;
    const char *wanted = VERBS[command->verb].argument;
    if (!wanted)
        return start == end || error_set(error, "%s takes nothing after it", verb);
    if (start == end)
        return error_set(error, "%s needs %s", verb, wanted);
    // A notice that begins and ends with a quotation keeps its marks.
    command->quoted = end - start >= 2 && *start == '"' && end[-1] == '"' &&
                      (command->verb != VERB_SAY || !memchr(start + 1, '"', (size_t)(end - start - 2)));
    size_t size = (size_t)(end - start) - (command->quoted ? 2 : 0);
    memcpy(command->argument, start + command->quoted, size);
    return (strlen(command->argument) == size && text_is_printable(command->argument)) ||
           error_set(error, "%s: %s must be one line of UTF-8, without control characters", verb, wanted);
}

static bool check_argument(const ControlCommand *command, Error *error)
{
    if (command->verb == VERB_UNBAN && !peer_address_parse_origin(command->argument, &(PeerAddress){0}))
        return error_set(error, "unban: \"%.200s\" is not an address; bans lists them", command->argument);
    if (command->verb == VERB_SAY && !chat_text_is_valid(command->argument))
        return error_set(error, "say: TEXT must be one line of 1 to %d characters", CHAT_CHARACTER_LIMIT);
    return true;
}

bool control_command_parse(const char *line, size_t size, ControlCommand *command, Error *error)
{
    *command = (ControlCommand){0};
    if (size >= CONTROL_LINE_SIZE)
        return error_set(error, "a command can have at most %d bytes", CONTROL_LINE_SIZE - 1);
    const char *end = line + size;
    while (line < end && is_space(*line))
        line++;
    while (line < end && is_space(end[-1]))
        end--;
    const char *rest = line;
    while (rest < end && !is_space(*rest))
        rest++;
    int length = (int)(rest - line);
    while (command->verb < VERB_COUNT &&
           !text_equals_any_case(line, (size_t)length, VERBS[command->verb].name))
        command->verb++;
    if (command->verb == VERB_COUNT)
        return error_set(error, "unknown command \"%.*s\"; help lists them", length < 80 ? length : 80, line);
    while (rest < end && is_space(*rest))
        rest++;
    return take_argument(rest, end, command, error) && check_argument(command, error);
}

json_t *control_command_help(void)
{
    json_t *help = json_object();
    for (Verb verb = 0; verb < VERB_COUNT; verb++) {
        const char *argument = VERBS[verb].argument;
        char form[32];
        snprintf(form, sizeof form, "%s%s%s", VERBS[verb].name, argument ? " " : "",
                 argument ? argument : "");
        json_object_set_new(help, form, json_string(VERBS[verb].help));
    }
    return help;
}
