// settings.ini, as the game writes it and as people do.
#include "base/files.h"
#include "base/numbers.h"
#include "base/random.h"
#include "settings/setting_table.h"
#include "settings/settings_file.h"
#include "support/testing.h"

#include <stdio.h>
#include <string.h>

#define FOLDER BIN_DIR "/../test-share/settings"
#define PATH FOLDER "/settings.ini"

typedef struct {
    char text[4096];
} Text;

static void put_bytes(const void *bytes, size_t size)
{
    remove(PATH ".before");
    remove(PATH ".unread-1");
    assert_true(folder_make(FOLDER, &(Error){0}) && file_write(PATH, bytes, size, &(Error){0}));
}

static SettingsFile opened(const char *text, Error *notice)
{
    SettingsFile settings_file;
    if (text)
        put_bytes(text, strlen(text));
    *notice = (Error){0};
    bool valid = settings_file_open(&settings_file, PATH, notice);
    assert_int_equal(valid, notice->text[0] == '\0');
    return settings_file;
}

static SettingsFile opened_without_notice(const char *text)
{
    Error notice;
    SettingsFile settings_file = opened(text, &notice);
    assert_string_equal(notice.text, "");
    return settings_file;
}

static Text text_of(const char *path)
{
    Blob blob;
    Text text;
    assert_true(file_read(path, sizeof text.text - 1, &blob, &(Error){0}));
    memcpy(text.text, blob.bytes, blob.size + 1);
    blob_free(&blob);
    return text;
}

static void assert_same(const Settings *one, const Settings *other)
{
    for (int index = 0; index < SETTING_COUNT; index++) {
        Setting entry = setting_at(index);
        assert_string_equal(setting_format(&entry, one).text, setting_format(&entry, other).text);
    }
    assert_memory_equal(&one->input.bindings, &other->input.bindings, sizeof(Bindings));
}

static void a_first_run_writes_a_file_that_reads_back_as_the_defaults(void **unused)
{
    (void)unused;
    put_bytes("", 0);
    remove(PATH);
    opened_without_notice(NULL);
    assert_non_null(strstr(text_of(PATH).text, "\nversion = 1\n"));
    assert_non_null(strstr(text_of(PATH).text, "[keys-two]\nleft = A\n"));
    Settings usual = settings_default();
    SettingsFile again = opened_without_notice(NULL);
    assert_same(&again.current, &usual);
}

static void any_ordinary_spelling_means_the_same(void **unused)
{
    (void)unused;
    // NOLINTBEGIN(bugprone-suspicious-missing-comma): long files take two lines
    static const char *const FILES[] = {
        "music=80\nfullscreen=true\nlanguage=de\n[keys-one]\njump=Left Shift",
        "\xEF\xBB\xBF[Sound]\r\n  MUSIC : 80%\r\n\tFull_Screen = On ; really\r\nLang = de_DE.UTF-8\r\n"
        "[Keys One]\r\nUp = lshift\r\n",
        "# mine\n[whatever]\nmusic volume = \"80 %\"\nfull-screen = 'YES'\nlanguage = "
        "German\n[keys_one]\njump = shift\n",
        "music = 0,8\nfullscreen = 1\nlanguage = DE\n[Keys]\njump = LEFT_SHIFT\n",
        "music = 10\nmusic = 80.0\nfullscreen = enabled\nlanguage = deutsch\n[keys-one]\njump = l shift\n",
    };
    // NOLINTEND(bugprone-suspicious-missing-comma)
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        Settings now = opened_without_notice(FILES[i]).current;
        assert_int_equal(now.music, 80);
        assert_true(now.fullscreen);
        assert_string_equal(now.language, "de");
        assert_int_equal(now.input.bindings.controls[DEVICE_ARROWS][ACTION_UP], SDL_SCANCODE_LSHIFT);
    }
}

static void a_no_break_space_in_a_key_name_is_a_space(void **unused)
{
    (void)unused;
    Settings settings = opened_without_notice("[keys-one]\nuse = Right\u00A0Shift\n").current;
    assert_int_equal(settings.input.bindings.controls[0][ACTION_CONTEXT], SDL_SCANCODE_RSHIFT);
}

static void a_bad_value_is_named_and_falls_back_alone(void **unused)
{
    (void)unused;
    static const char *const BAD[] = {"music = loud",     "music = 101",   "music = -5",    "music = 1e2",
                                      "music =",          "vsync = maybe", "vsync = -1",    "speed = 10",
                                      "extra-card = 1.5", "language = 7",  "jump = Escape", "pause = Enter",
                                      "jump = code 9999", "jump = Elbow",  "version = one"};
    for (int i = 0; i < COUNT_OF(BAD); i++) {
        Text text;
        Error notice;
        snprintf(text.text, sizeof text.text, "[keys-one]\neffects = 30\n%s\nshake = no\n", BAD[i]);
        Settings now = opened(text.text, &notice).current;
        Settings meant = settings_default();
        meant.effects = 30;
        meant.shake = false;
        assert_same(&now, &meant);
        assert_non_null(strstr(notice.text, BAD[i]));
        assert_non_null(strstr(notice.text, "line 3"));
        assert_string_equal(text_of(PATH).text, text.text);
    }
}

static void a_line_that_is_no_setting_costs_nothing_else(void **unused)
{
    (void)unused;
    Error notice;
    assert_int_equal(opened("music 50\neffects = 30\n", &notice).current.effects, 30);
    assert_non_null(strstr(notice.text, "settings.ini:1"));
}

static void keeping_a_change_leaves_comments_and_unknown_keys(void **unused)
{
    (void)unused;
    SettingsFile settings_file =
        opened_without_notice("; mine\n[Sound]\nMusic : 80%   ; the neighbours\ncolour = blue\n\n"
                              "[player]\nname = \"a ; b\" # me\nvsync=On");
    settings_file.current.music = 30;
    settings_file.current.effects = 0;
    settings_file.current.captions = true;
    SDL_strlcpy(settings_file.current.name, "#1", DISPLAY_NAME_SIZE);
    assert_true(settings_file_save(&settings_file, &(Error){0}));
    assert_string_equal(
        text_of(PATH).text,
        "version = 1\n; mine\n[Sound]\nMusic : 30   ; the neighbours\ncolour = blue\neffects = 0\n\n"
        "[player]\nname = \"#1\" # me\nvsync=On\n\n[access]\ncaptions = yes\n");
}

static void flags_are_not_kept_and_an_edit_meanwhile_is(void **unused)
{
    (void)unused;
    SettingsFile settings_file = opened_without_notice("name = Mine\n");
    settings_file.current.fullscreen = true;
    SDL_strlcpy(settings_file.current.name, "Guest", DISPLAY_NAME_SIZE);
    settings_file_skip_changes(&settings_file);
    put_bytes("name = Mine\nmusic = 5\n", 22);
    settings_file.current.effects = 50;
    assert_true(settings_file_save(&settings_file, &(Error){0}));
    Settings next = opened_without_notice(NULL).current;
    assert_false(next.fullscreen);
    assert_string_equal(next.name, "Mine");
    assert_int_equal(next.music, 5);
    assert_int_equal(next.effects, 50);
}

static void a_damaged_file_is_set_aside_and_named(void **unused)
{
    (void)unused;
    static const char DAMAGED[][12] = {"music\0\0\0= 5", "\x89PNG junk!!"};
    for (int i = 0; i < COUNT_OF(DAMAGED); i++) {
        Error notice;
        put_bytes(DAMAGED[i], sizeof DAMAGED[i] - 1);
        assert_int_equal(opened(NULL, &notice).current.music, 100);
        assert_non_null(strstr(notice.text, "settings.ini.unread-1"));
        assert_memory_equal(text_of(PATH ".unread-1").text, DAMAGED[i], sizeof DAMAGED[i]);
        opened_without_notice(NULL);
    }
}

static void a_newer_file_is_left_alone_and_changes_hold_for_the_run(void **unused)
{
    (void)unused;
    static const char NEWER[] = "version = 2\nmusic = forte\n";
    Error error;
    SettingsFile settings_file = opened(NEWER, &error);
    assert_non_null(strstr(error.text, "newer version"));
    settings_file.current.music = 20;
    assert_false(settings_file_save(&settings_file, &error));
    assert_true(settings_file_save(&settings_file, &error));
    assert_int_equal(settings_file.current.music, 20);
    assert_string_equal(text_of(PATH).text, NEWER);
}

static void every_key_and_button_is_spelt_so_that_it_reads_back(void **unused)
{
    (void)unused;
    for (int index = GENERAL_SETTING_COUNT; index < SETTING_COUNT; index += 2 * ACTION_COUNT) {
        Setting entry = setting_at(index);
        for (int control = 0; control < SDL_NUM_SCANCODES; control++) {
            Settings settings = settings_default();
            Settings read = settings;
            settings.input.bindings.controls[entry.binding.device][entry.binding.action] = control;
            if (bindings_allow(entry.binding, control) && control != SDL_SCANCODE_KP_ENTER) {
                assert_true(
                    setting_parse(&entry, setting_format(&entry, &settings).text, &read, &(Error){0}));
                assert_memory_equal(&read.input.bindings, &settings.input.bindings, sizeof(Bindings));
            }
        }
    }
}

static void a_change_survives_whatever_has_been_done_to_the_file(void **unused)
{
    (void)unused;
    static const char TYPOS[] = "=:;#\"'[]\n\r $\t\\x\xFF";
    Random random = {11};
    Text whole = text_of(SOURCE_DIR "/tests/compatibility/first-release/earlier/settings-1.ini");
    for (int round = 0; round < 60; round++) {
        Text text = whole;
        Error error;
        for (int typo = 0; typo < 25; typo++)
            text.text[random_below(&random, (int32_t)strlen(whole.text))] =
                TYPOS[random_below(&random, sizeof TYPOS - 1)];
        SettingsFile settings_file = opened(text.text, &error);
        settings_file.current.music = 1 + round % 3;
        settings_file.current.captions ^= true;
        settings_file.current.input.bindings.controls[DEVICE_LETTERS][ACTION_CONTEXT] = SDL_SCANCODE_K;
        SDL_strlcpy(settings_file.current.name, "it's \"; me", DISPLAY_NAME_SIZE);
        assert_true(settings_file_save(&settings_file, &error));
        SettingsFile again = opened(NULL, &error);
        assert_same(&again.current, &settings_file.current);
    }
}

static void chat_takes_no_key_that_an_older_file_uses(void **unused)
{
    (void)unused;
    SettingsFile older =
        opened_without_notice("[keys-one]\nattack = T\n[keys-two]\nuse = U\n[buttons]\ncue = select\n");
    const Bindings *bindings = &older.current.input.bindings;
    assert_int_equal(bindings->controls[DEVICE_ARROWS][ACTION_ATTACK], SDL_SCANCODE_T);
    assert_int_equal(bindings->controls[DEVICE_ARROWS][ACTION_CHAT], SDL_SCANCODE_Y);
    assert_int_equal(bindings->controls[DEVICE_PAD][ACTION_CHAT], SDL_CONTROLLER_BUTTON_LEFTSTICK);
    for (Device device = 0; device < DEVICE_COUNT; device++) {
        assert_int_equal(bindings_conflict(bindings, (Binding){device, ACTION_CHAT}).action, ACTION_COUNT);
        assert_int_equal(bindings_conflict(&DEFAULT_BINDINGS, (Binding){device, ACTION_CHAT}).action,
                         ACTION_COUNT);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_first_run_writes_a_file_that_reads_back_as_the_defaults),
        cmocka_unit_test(any_ordinary_spelling_means_the_same),
        cmocka_unit_test(a_no_break_space_in_a_key_name_is_a_space),
        cmocka_unit_test(a_bad_value_is_named_and_falls_back_alone),
        cmocka_unit_test(a_line_that_is_no_setting_costs_nothing_else),
        cmocka_unit_test(keeping_a_change_leaves_comments_and_unknown_keys),
        cmocka_unit_test(flags_are_not_kept_and_an_edit_meanwhile_is),
        cmocka_unit_test(a_damaged_file_is_set_aside_and_named),
        cmocka_unit_test(a_newer_file_is_left_alone_and_changes_hold_for_the_run),
        cmocka_unit_test(every_key_and_button_is_spelt_so_that_it_reads_back),
        cmocka_unit_test(chat_takes_no_key_that_an_older_file_uses),
        cmocka_unit_test(a_change_survives_whatever_has_been_done_to_the_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
