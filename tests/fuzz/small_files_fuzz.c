// The small files of a player or an operator, as the first byte says. Saves and bans have targets of their
// own.
#include "fuzz_files.h"

#include "client/net/server_trust.h"
#include "client/net/ticket_file.h"
#include "content/stage_document.h"
#include "dedicated/config.h"
#include "editor/model/draft_file.h"
#include "harness/fuzz_script.h"
#include "screens/main_menu/server_list.h"
#include "settings/settings_file.h"

#include <assert.h>
#include <glob.h>
#include <string.h>

typedef enum {
    FILE_CONFIG,
    FILE_PASSWORD,
    FILE_KEY,
    FILE_PIN,
    FILE_TICKET,
    FILE_RECENT,
    FILE_SETTINGS,
    FILE_AUTOSAVE,
    FILE_COUNT
} FileKind;

static const Address SERVER = {"attic.example", DEFAULT_PORT};
static const Fingerprint KEY = {"0123-4567-89ab-cdef-0011-2233-4455-66ff"};

static Content *content;
static Path paths[FILE_COUNT];

// Whatever is accepted is printed as a file that reads back the same.
static void read_config(const char *path)
{
    Config config, again;
    const Config started = {.file = path, .argc = 1, .argv = (char *[]){SERVER_PROGRAM, NULL}};
    Error error = {""};
    if (config_read_again(&started, &config, &error)) {
        FILE *file = fopen(path, "wb");
        config_print(&config, file);
        fclose(file);
        bool read = config_read_again(&started, &again, &error);
        assert(read && again.port == config.port && again.max_rooms == config.max_rooms);
        assert(strcmp(config_ban_path(&again).text, config_ban_path(&config).text) == 0);
        config_free(&again);
    } else {
        assert(strstr(error.text, path));
    }
    config_free(&config);
}

static void read_password(const char *path)
{
    Password password;
    if (password_read(path, &password, &(Error){""}))
        assert(password.text[0] && !strpbrk(password.text, "\r\n"));
}

static void read_key(const char *path)
{
    Error error = {""};
    bool read = key_require(path, &(KeyPair){0}, &error);
    assert(read || strstr(error.text, path));
}

static bool is_trusted(const Fingerprint *key)
{
    return server_trust_check(&(ServerTrust){.pins_key = true}, &SERVER, key, &(JoinError){0});
}

// No file lets in both of two keys.
static void read_pin(const char *path)
{
    (void)path;
    bool first = is_trusted(&KEY);
    bool second = is_trusted(&(Fingerprint){"ffff-4567-89ab-cdef-0011-2233-4455-66ff"});
    assert(!first || !second);
}

static void read_ticket(const char *path)
{
    (void)path;
    TicketFile file = {0};
    bool claimed = ticket_file_claim(&file, &SERVER, "main", SEAT_CHOICE_HERO, &(Ticket){0});
    assert(claimed == (file.lock != NULL));
    ticket_file_release(&file);
}

static void read_recent(const char *path)
{
    (void)path;
    RecentServers recent = recent_servers_load(&(NoticeQueue){0});
    for (int i = 0; i < recent.count; i++)
        assert(address_parse(recent.addresses[i], &(Address){0}, &(Error){""}));
}

// A change that is saved into whatever was there is read back.
static void read_settings(const char *path)
{
    SettingsFile file, again;
    Error notice = {""};
    settings_file_open(&file, path, &notice);
    assert(display_name_is_valid(file.current.name) && file.current.speed >= MIN_SPEED_PERCENT);
    file.current.music = (file.current.music + 10) % 100;
    if (!settings_file_save(&file, &notice))
        return;
    settings_file_open(&again, path, &notice);
    assert(again.current.music == file.current.music && again.current.effects == file.current.effects);
}

static Draft *open_draft(DraftFile *file)
{
    Draft *draft = draft_file_open(file, fuzz_path("new.tmj").text, fuzz_path("editor").text, &content->cast,
                                   &(Error){""});
    assert(draft);
    return draft;
}

static void read_autosave(const char *path)
{
    (void)path;
    DraftFile file;
    Draft *draft = open_draft(&file);
    if (file.recovered) {
        draft_file_recover(&file, draft);
        draft_objects(draft);
    }
    draft_file_close(&file);
    draft_destroy(draft);
}

void fuzz_one(const uint8_t *bytes, size_t size)
{
    static void (*const READERS[FILE_COUNT])(const char *path) = {read_config,   read_password, read_key,
                                                                  read_pin,      read_ticket,   read_recent,
                                                                  read_settings, read_autosave};
    if (size == 0)
        return;
    FileKind kind = bytes[0] % FILE_COUNT;
    fuzz_write(paths[kind].text, bytes + 1, size - 1);
    READERS[kind](paths[kind].text);
    remove(path_format("%s.unread-1", paths[kind].text).text); // where a damaged one is set aside
}

// The one file that the game has just written there.
static void add_written(Seeds *seeds, FileKind kind, const char *pattern)
{
    glob_t found;
    int failure = glob(fuzz_path(pattern).text, 0, NULL, &found);
    assert(!failure && found.gl_pathc == 1);
    paths[kind] = path_format("%s", found.gl_pathv[0]);
    globfree(&found);
    seeds_add_file(seeds, kind, paths[kind].text);
}

static void add_typed(Seeds *seeds, FileKind kind, const char *name, const char *text)
{
    paths[kind] = fuzz_path(name);
    seeds_add_of_kind(seeds, kind, text, strlen(text));
}

static void add_autosave(Seeds *seeds)
{
    DraftFile file;
    Draft *draft = open_draft(&file);
    draft_replace(draft, stage_document_blank(32, 18));
    draft_commit(draft);
    draft_file_autosave(&file, draft, &(Error){""});
    draft_file_close(&file);
    draft_destroy(draft);
    add_written(seeds, FILE_AUTOSAVE, "editor/*.json");
}

void fuzz_prepare(Seeds *seeds)
{
    fuzz_fix_crypto_random();
    content = shipped_content();
    add_typed(seeds, FILE_CONFIG, "server.ini",
              "[server]\nbind = 127.0.0.1\nport = 7490 ; x\nweb = on\npublic-url = https://example.org/m/\n"
              "trusted-proxy = ::1, 10.0.0.1\nname = Zoë\nmotd = 'Grüß'\nmetrics = :9749\nquit-after = 1.5\n"
              "ban_file = \"a #1\"\nmax-rooms = 3\n");
    add_typed(seeds, FILE_PASSWORD, "password.txt", "\xEF\xBB\xBFgrease paint\r\n");
    add_typed(seeds, FILE_SETTINGS, "settings.ini",
              "Music = 0.8\neffects: 50%\nname = Zoë\nlanguage = fr_CA\n");

    settings_file_open(&(SettingsFile){0}, paths[FILE_SETTINGS].text, &(Error){""});
    add_written(seeds, FILE_SETTINGS, "settings.ini");
    key_require(key_default_path().text, &(KeyPair){0}, &(Error){""});
    add_written(seeds, FILE_KEY, "server-key.json");
    is_trusted(&KEY);
    add_written(seeds, FILE_PIN, "known-servers/*.json");
    TicketFile ticket = {0};
    ticket_file_store(&ticket, &SERVER, "main", ROLE_HERO, &(Ticket){{1}});
    ticket_file_release(&ticket);
    add_written(seeds, FILE_TICKET, "tickets/*/ticket.json");
    recent_servers_add("attic.example:7491", &(NoticeQueue){0});
    add_written(seeds, FILE_RECENT, "recent.json");
    add_autosave(seeds);
}
