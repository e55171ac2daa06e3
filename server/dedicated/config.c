#include "dedicated/config.h"

#include "base/flags.h"
#include "base/ini_file.h"
#include "dedicated/metrics_server.h"
#include "host/host.h"
#include "net/chat.h"
#include "net/invitation.h"
#include "web/proxies.h"

#include <string.h>

enum { DEFAULT_MAX_ROOMS = 500, PER_ADDRESS_LIMIT = 1000000, FLAG_COUNT = CONFIG_SETTING_COUNT + 5 };

// The settings come first.
typedef struct {
    Flag flags[FLAG_COUNT];
} Table;

typedef struct {
    Config *config;
    Table table;
    int lines[CONFIG_SETTING_COUNT]; // where each was last set
} Loading;

static Table table_for(Config *config)
{
    return (Table){{
        {"bind", "ADDRESS", "listen on this address (default: all)", .text = &config->bind},
        {"port", "N", "listen on this UDP port (default 7490; 0 picks a free one)", .integer = &config->port,
         .high = UINT16_MAX},
        {"web", NULL, "also serve the browser client, on the TCP port of the same number (default: no)",
         .given = &config->web},
        {"public-url", "URL", "what links begin with, behind a proxy or a tunnel",
         .text = &config->public_url},
        {"trusted-proxy", "ADDRESSES", "take players' addresses from these proxies' X-Forwarded-For",
         .text = &config->trusted_proxy},
        {"name", "NAME", "what players on the LAN see this server as", .text = &config->name},
        {"motd", "TEXT", "the message of the day, shown to each player who joins", .text = &config->motd},
        {"password-file", "FILE", "require the password in this file", .text = &config->password_file},
        {"key-file", "FILE", "keep the server's key here (default: in the data folder)",
         .text = &config->key_file},
        {"max-rooms", "N", "hold at most this many rooms (default 500)", .integer = &config->max_rooms,
         .low = 1, .high = ROOM_LIMIT},
        {"max-per-address", "N", "clients from one address (default 16, but any number from loopback)",
         .integer = &config->max_per_address, .low = 1, .high = PER_ADDRESS_LIMIT},
        {"max-brought-rooms", "N", "rooms that may hold a player's own stage (default 32; 0 forbids them)",
         .integer = &config->max_brought_rooms, .high = ROOM_LIMIT},
        {"stages", "DIR", "offer the stages in this folder too", .text = &config->stages},
        {"record", "DIR", "write each room's replay into this folder", .text = &config->record},
        {"metrics", "ADDRESS:PORT", "serve /metrics and /healthz over HTTP (default: off)",
         .text = &config->metrics},
        {"control", "FILE", "listen for commands on this Unix socket (default: off)",
         .text = &config->control},
        {"ban-file", "FILE", "keep the banned addresses here (default: in the data folder)",
         .text = &config->ban_file},
        {"quit-after", "SECONDS", "exit after this long", .seconds = &config->quit_after},
        {"report", "FILE", "write a JSON report on exit", .text = &config->report},

        {"config", "FILE", "read the settings above from an INI file; flags override it",
         .text = &config->file},
        {"print-config", NULL, "print the settings in force as such a file and exit",
         .given = &config->print_config},
        {"do", "COMMAND", "send a command to the server at --control, print its answer and exit; try help",
         .text = &config->command},
        {"check", "STAGE_FILE", "validate a stage, print its figures and exit", .text = &config->check},
        {"verify", "REPLAY", "run a replay again, print its report and exit", .text = &config->verify},
    }};
}

// What the table cannot say about a value.
static bool check_value(const Config *config, const Flag *flag, Error *error)
{
    Address address;
    if (flag->text == &config->metrics && config->metrics)
        return metrics_address_parse(config->metrics, &address, error);
    if (flag->text == &config->public_url && config->public_url)
        return invitation_to_public_url(config->public_url, config->port, &(Invitation){0}, error);
    if (flag->text == &config->trusted_proxy && config->trusted_proxy)
        return proxies_parse(config->trusted_proxy, &(Proxies){0}, error);
    if (flag->text == &config->name && config->name &&
        (strlen(config->name) >= DISPLAY_NAME_SIZE || !display_name_is_valid(config->name)))
        return error_set(error, "must be UTF-8 without control characters, in at most %d bytes",
                         DISPLAY_NAME_SIZE - 1);
    if (flag->text == &config->motd && config->motd && !chat_text_is_valid(config->motd))
        return error_set(error, "must be one line of UTF-8, of at most %d characters", CHAT_CHARACTER_LIMIT);
    if (flag->text == &config->bind && config->bind && strpbrk(config->bind, ":/ "))
        return error_set(error, "\"%s\" is not an IPv4 address or a host's name", config->bind);
    return true;
}

static bool set_switch(const Flag *flag, const char *value, Error *error)
{
    static const char *const WORDS[] = {"no", "yes", "off", "on", "false", "true", "0", "1"};
    for (int i = 0; i < COUNT_OF(WORDS); i++) {
        if (text_equals_any_case(value, strlen(value), WORDS[i])) {
            *flag->given = i % 2;
            return true;
        }
    }
    return error_set(error, "\"%s\" is not yes or no", value);
}

static bool set_from_file(Loading *loading, int index, const char *value, Error *error)
{
    const Flag *flag = &loading->table.flags[index];
    // A number cannot hold a comment's mark, so no space is needed before one.
    size_t length = flag->text ? strlen(value) : strcspn(value, ";#");
    Blob *kept = &loading->config->texts[index];
    blob_free(kept);
    if (flag->text)
        *flag->text = NULL;
    return blob_copy(value, length, kept, error) &&
           (flag->value_name ? flag_set : set_switch)(flag, kept->bytes, error) &&
           check_value(loading->config, flag, error);
}

static bool take_entry(void *owner, const IniEntry *entry, Error *error)
{
    Loading *loading = owner;
    const char *section = entry->section;
    if (*section && strcmp(section, "server") != 0 && strcmp(section, SERVER_PROGRAM) != 0)
        return error_set(error, "\"%s\" is in the unknown section [%s]; use [server] or none", entry->key,
                         section);
    int index = 0;
    while (index < FLAG_COUNT && strcmp(loading->table.flags[index].name, entry->key) != 0)
        index++;
    if (index == FLAG_COUNT)
        return error_set(error, "unknown key \"%s\"", entry->written_key);
    if (index >= CONFIG_SETTING_COUNT)
        return error_set(error, "\"%s\" can only be given as a flag", entry->key);
    if (loading->lines[index])
        error_print(SERVER_PROGRAM, "%s:%d: \"%s\" replaces the value on line %d", loading->config->file,
                    entry->line, entry->key, loading->lines[index]);
    loading->lines[index] = entry->line;
    return set_from_file(loading, index, entry->value, error) || error_at(error, "%s", entry->key);
}

static bool flags_agree(const Config *config, const Table *table, Error *error)
{
    if (config->check && config->verify)
        return error_set(error, "give --check or --verify, not both");
    if (config->print_config && (config->check || config->verify))
        return error_set(error, "--print-config does not go with --check or --verify");
    if (config->command && (config->print_config || config->check || config->verify))
        return error_set(error, "--do does not go with --print-config, --check or --verify");
    for (int i = 0; i < CONFIG_SETTING_COUNT; i++) {
        if (!check_value(config, &table->flags[i], error))
            return error_at(error, "--%s", table->flags[i].name);
    }
    return true;
}

static Usage begin_loading(Loading *loading, Config *config, int argc, char **argv)
{
    *config = (Config){.port = DEFAULT_PORT,
                       .max_rooms = DEFAULT_MAX_ROOMS,
                       .max_brought_rooms = DEFAULT_MAX_BROUGHT_ROOMS,
                       .quit_after = -1,
                       .argc = argc,
                       .argv = argv};
    *loading = (Loading){.config = config, .table = table_for(config)};
    return (Usage){SERVER_PROGRAM, "Hosts games of Paper Matinee.", loading->table.flags, FLAG_COUNT};
}

// The flags, which are known to be good, are read once more so that they win.
static bool read_file(Loading *loading, const Usage *usage, const char *path, Error *error)
{
    Config *config = loading->config;
    config->file = path;
    return ini_file_read(path, take_entry, loading, error) &&
           flags_parse(usage, config->argc, config->argv, &(int){0});
}

bool config_parse(Config *config, int argc, char **argv, int *status)
{
    Loading loading;
    Usage usage = begin_loading(&loading, config, argc, argv);
    Error error = {""};
    if (!flags_parse(&usage, argc, argv, status))
        return false;
    if (!flags_agree(config, &loading.table, &error)) {
        *status = flags_usage_error(SERVER_PROGRAM, "%s", error.text);
        return false;
    }
    // A mistake in the file must not keep a command from a socket that a flag names.
    bool wants_file = config->file && !(config->command && config->control);
    if (wants_file && !read_file(&loading, &usage, config->file, &error)) {
        error_print(SERVER_PROGRAM, "%s", error.text);
        *status = STATUS_FAILED;
        return false;
    }
    if (config->command && !config->control)
        *status = flags_usage_error(SERVER_PROGRAM, "--do needs --control, or a --config that sets control");
    return *status == STATUS_OK;
}

bool config_read_again(const Config *started, Config *config, Error *error)
{
    Loading loading;
    Usage usage = begin_loading(&loading, config, started->argc, started->argv);
    return read_file(&loading, &usage, started->file, error);
}

void config_free(Config *config)
{
    for (int i = 0; i < CONFIG_SETTING_COUNT; i++)
        blob_free(&config->texts[i]);
}

// Not with %f, which writes a comma in some languages.
static void print_seconds(FILE *out, const char *key, double seconds)
{
    long long micros = (long long)(seconds * 1e6 + 0.5);
    long long fraction = micros % 1000000;
    int digits = 6;
    for (; digits > 0 && fraction % 10 == 0; digits--)
        fraction /= 10;
    fprintf(out, "%s = %lld%s%.*lld\n", key, micros / 1000000, digits ? "." : "", digits, fraction);
}

void config_print(const Config *config, FILE *out)
{
    Config shown = *config;
    if (!shown.bind)
        shown.bind = "0.0.0.0";
    Table table = table_for(&shown);
    for (const Flag *flag = table.flags; flag < table.flags + CONFIG_SETTING_COUNT; flag++) {
        if (flag->text && *flag->text)
            ini_file_print(out, flag->name, *flag->text);
        else if (flag->integer && *flag->integer >= flag->low)
            fprintf(out, "%s = %d\n", flag->name, *flag->integer);
        else if (flag->seconds && *flag->seconds >= 0)
            print_seconds(out, flag->name, *flag->seconds);
        else if (!flag->value_name)
            ini_file_print(out, flag->name, *flag->given ? "yes" : "no");
        else
            fprintf(out, "# %s = %s: %s\n", flag->name, flag->value_name, flag->help);
    }
}

Path config_ban_path(const Config *config)
{
    return config->ban_file ? path_format("%s", config->ban_file) : path_player_data("bans.txt");
}

const char *config_setting_name(int index)
{
    return table_for(&(Config){0}).flags[index].name;
}

bool config_setting_differs(const Config *a, const Config *b, int index)
{
    Config copies[] = {*a, *b};
    Flag one = table_for(&copies[0]).flags[index];
    Flag other = table_for(&copies[1]).flags[index];
    if (one.text)
        return strcmp(*one.text ? *one.text : "", *other.text ? *other.text : "") != 0;
    if (one.integer)
        return *one.integer != *other.integer;
    return one.seconds ? *one.seconds != *other.seconds : *one.given != *other.given;
}
