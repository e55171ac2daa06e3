// The first release's files that only the full game reads: settings, recent servers, the editor's recovery
// copy, a rig, a set, the band and the sound effects.
#include "home/home.h"

#include "draw/rig_pose.h"
#include "draw/scenery/set.h"
#include "editor/model/draft_file.h"
#include "screens/main_menu/server_list.h"
#include "settings/settings_file.h"
#include "sound_generator/effect_synth.h"
#include "sound_generator/midi_synth.h"
#include "support/scratch.h"

#include <sndfile.h>
#include <stdlib.h>
#include <unistd.h>

#define RELEASE COMPATIBILITY_DIR "/first-release/"

static Settings load_settings(const char *source)
{
    home_copy("settings.ini", source);
    SettingsFile file;
    Error error = {""};
    settings_file_open(&file, path_player_data("settings.ini").text, &error);
    assert_string_equal(error.text, "");
    return file.current;
}

// Both files give these, and none is the default.
static void assert_shared_settings(const Settings *settings)
{
    assert_true(settings->fullscreen && !settings->vsync);
    assert_true(settings->speed == 70 && settings->assists.extra_card == 6);
    assert_true(!settings->shake && !settings->flashes);
    assert_true(settings->large_text && settings->high_contrast && settings->captions);
    const InputSettings *input = &settings->input;
    assert_true(input->glide_toggles && !input->rumble && input->first_pad_to_first_player);
    assert_int_equal(input->stick_travel, 30);
}

#define KEY(name) SDL_SCANCODE_##name
#define PAD(name) SDL_CONTROLLER_BUTTON_##name

static void settings_written_by_the_game_open_whole(void **state)
{
    (void)state;
    Settings settings = load_settings("first-release/profile/settings.ini");
    assert_shared_settings(&settings);
    assert_true(settings.music == 35 && settings.effects == 80);
    assert_string_equal(settings.name, "Zoë; \"Z\"");
    assert_string_equal(settings.language, "de");
    static const int CONTROLS[][ACTION_PAUSE + 1] = {
        [DEVICE_ARROWS] = {KEY(LEFT), KEY(RIGHT), KEY(SEMICOLON), KEY(DOWN), KEY(SPACE), KEY(RETURN), KEY(1),
                           KEY(2), KEY(RSHIFT), KEY(7), KEY(8), KEY(9), KEY(0), KEY(ESCAPE)},
        [DEVICE_LETTERS] = {KEY(A), KEY(D), KEY(W), KEY(S), KEY(RCTRL), KEY(G), KEY(Q), KEY(E), KEY(R),
                            KEY(Z), KEY(X), KEY(C), KEY(V), KEY(ESCAPE)},
        [DEVICE_PAD] = {PAD(DPAD_LEFT), PAD(DPAD_RIGHT), PAD(A), PAD(DPAD_DOWN), PAD(X), PAD(Y),
                        PAD(LEFTSHOULDER), PAD(RIGHTSHOULDER), PAD_RIGHT_TRIGGER, PAD_RIGHT_STICK_LEFT,
                        PAD_RIGHT_STICK_UP, PAD_RIGHT_STICK_RIGHT, PAD_RIGHT_STICK_DOWN, PAD(START)}};
    for (int device = 0; device < COUNT_OF(CONTROLS); device++)
        assert_memory_equal(settings.input.bindings.controls[device], CONTROLS[device], sizeof CONTROLS[0]);
}

static void settings_edited_by_hand_open_whole(void **state)
{
    (void)state;
    Settings settings = load_settings("first-release/earlier/settings-1.ini");
    assert_shared_settings(&settings);
    assert_true(settings.music == 40 && settings.effects == 70);
    assert_string_equal(settings.name, "Zoë; Ζωή; Зоя");
    assert_string_equal(settings.language, "en");
    Bindings expected = DEFAULT_BINDINGS;
    expected.controls[DEVICE_ARROWS][ACTION_UP] = KEY(SPACE);
    expected.controls[DEVICE_ARROWS][ACTION_ATTACK] = KEY(LSHIFT);
    expected.controls[DEVICE_LETTERS][ACTION_CONTEXT] = KEY(SEMICOLON);
    expected.controls[DEVICE_PAD][ACTION_ATTACK] = PAD_RIGHT_TRIGGER;
    expected.controls[DEVICE_PAD][ACTION_HECKLE] = PAD(DPAD_UP);
    assert_memory_equal(&settings.input.bindings, &expected, sizeof expected);
}

static void recent_servers_open_in_their_order(void **state)
{
    (void)state;
    home_copy("recent.json", "first-release/profile/recent.json");
    RecentServers recent = recent_servers_load(&(NoticeQueue){0});
    assert_int_equal(recent.count, 2);
    assert_string_equal(recent.addresses[0], "theatre.example");
    assert_string_equal(recent.addresses[1], "192.0.2.7:7500");
}

// The copy is of a stage that was never saved, so no file is read at its path.
static void the_editor_recovers_unsaved_work(void **state)
{
    const Content *content = *state;
    home_copy("bench/unsaved-90fbdf756d384c8a.json",
              "first-release/profile/bench/unsaved-90fbdf756d384c8a.json");
    DraftFile file;
    Error error = {""};
    Draft *draft = draft_file_open(&file, "/stages/my-stage.tmj", path_player_data("bench").text,
                                   &content->cast, &error);
    assert_non_null(file.recovered);
    char *text = json_dumps(file.recovered, JSON_COMPACT);
    Level *recovered = level_parse("recovered.tmj", text, strlen(text), &content->cast, &error);
    assert_string_equal(error.text, "");
    assert_int_equal(recovered->hash, 0x1BBCB7ABE229EDB1); // as stages/version-1.tmx
    level_destroy(recovered);
    free(text);
    draft_destroy(draft);
    draft_file_close(&file);
}

static Canvas *create_canvas(void)
{
    Canvas *canvas = canvas_create((CanvasOptions){.width = 64, .height = 36}, &(Error){""});
    assert_non_null(canvas);
    return canvas;
}

// The released rigs, with today's drawings.
static Rig *load_released_rig(Canvas *canvas, const char *name)
{
    Path share = scratch_create();
    Error error = {""};
    assert_true(folder_make(path_format("%s/art", share.text).text, &error));
    assert_int_equal(symlink(RELEASE "art/rigs", path_format("%s/art/rigs", share.text).text), 0);
    assert_int_equal(symlink(path_shipped("art/cast").text, path_format("%s/art/cast", share.text).text), 0);
    setenv("PAPER_MATINEE_SHARE", share.text, 1);
    Rig *rig = rig_load(canvas, name, 1, &error);
    unsetenv("PAPER_MATINEE_SHARE");
    scratch_remove(&share);
    assert_string_equal(error.text, "");
    return rig;
}

static void a_rig_opens_with_what_it_inherits(void **state)
{
    (void)state;
    Canvas *canvas = create_canvas();
    Rig *rig = load_released_rig(canvas, "moth");
    assert_int_equal(rig_animation_count(rig), 6);
    assert_float_equal(rig_animation_ticks(rig, "hurt"), 8, 0);
    assert_float_equal(rig_animation_ticks(rig, "swallowed"), 14, 0); // from common.json
    assert_float_equal(rig->pieces[rig_find_piece(rig, "body")].swing.x, 5, 0);
    RigPose pose;
    rig_pose_reset(&pose, rig);
    rig_pose_apply(&pose, rig_find_animation(rig, "fold"), 24);
    assert_float_equal(pose.pieces[ROOT_PIECE][CHANNEL_TURN], -80, 0.01);
    assert_float_equal(pose.pieces[rig_find_piece(rig, "wing-right")][CHANNEL_WIDE], -0.4, 0.01);
    rig_destroy(rig);
    canvas_destroy(canvas);
}

static void a_set_opens_with_all_its_layers(void **state)
{
    (void)state;
    Canvas *canvas = create_canvas();
    Set set;
    Error error = {""};
    set_load(canvas, RELEASE "art/sets/pit.json", &set, &error);
    assert_string_equal(error.text, "");
    assert_true(set.backdrop && set.ground.floor && set.ground.clasp && !set.ground.surf && !set.thin_frame);
    assert_int_equal(set.layer_count, 7);
    const Layer *chandelier = &set.layers[3];
    assert_true(chandelier->at.x == 400 && chandelier->at.y == 104 && chandelier->every.x == 480);
    assert_true(chandelier->string_count == 1 && chandelier->sway == 3);
    assert_float_equal(chandelier->depth.x, 0.2, 0.001);
    assert_true(set.layers[0].drift == -14 && set.layers[4].beat == 5 && set.layers[5].solid == 18);
    canvas_destroy(canvas);
}

static void the_band_opens_with_all_its_instruments(void **state)
{
    (void)state;
    MidiSynth synth;
    Error error = {""};
    // A build may have no soundfont. That is loaded last, so the band has been read when it fails.
    assert_false(midi_synth_load(&synth, RELEASE "sound/band.json", "absent.sf3", &error));
    assert_says(error.text, "absent.sf3");
    assert_true(synth.count == 6 && synth.loudness == -33);
    const Instrument *strings = &synth.instruments[3];
    assert_string_equal(strings->name, "strings");
    assert_true(strings->program == 45 && strings->level_db == -9.5 && strings->pan == -0.3);
    assert_true(strings->ring_seconds == 0.4 && strings->lead_seconds == 0.02);
    assert_int_equal(synth.instruments[5].transpose, -12);
    midi_synth_destroy(&synth);
}

// Between them, these recipes use every key and every material.
static void effect_recipes_make_sounds_of_the_same_length_and_level(void **state)
{
    (void)state;
    static const struct {
        const char *name;
        double frames, peak;
    } RELEASED[] = {{"boo", 59614, 0.0823},          {"creased-out", 36042, 0.1557},
                    {"curtain", 39137, 0.0516},      {"menu-choose", 12130, 0.0780},
                    {"ovation", 150821, 0.0867},     {"pop-high", 8776, 0.0908},
                    {"voice-prompter", 9562, 0.0259}};
    Error error = {""};
    effect_recipes_render(RELEASE "sound/effects.json", path_player_data("effects").text, &error);
    assert_string_equal(error.text, "");
    for (int at = 0; at < COUNT_OF(RELEASED); at++) {
        assert_true(home_has(path_format("effects/%s-3.wav", RELEASED[at].name).text));
        Path path = path_player_data(path_format("effects/%s-1.wav", RELEASED[at].name).text);
        SF_INFO info = {0};
        SNDFILE *sound = sf_open(path.text, SFM_READ, &info);
        double peak = 0;
        assert_int_equal(sf_command(sound, SFC_CALC_NORM_SIGNAL_MAX, &peak, sizeof peak), 0);
        sf_close(sound);
        // Another maths library may round differently.
        assert_float_equal(info.frames / RELEASED[at].frames, 1, 0.01);
        assert_float_equal(peak / RELEASED[at].peak, 1, 0.01);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        AT_HOME(settings_written_by_the_game_open_whole),
        AT_HOME(settings_edited_by_hand_open_whole),
        AT_HOME(recent_servers_open_in_their_order),
        AT_HOME(the_editor_recovers_unsaved_work),
        AT_HOME(a_rig_opens_with_what_it_inherits),
        AT_HOME(a_set_opens_with_all_its_layers),
        AT_HOME(the_band_opens_with_all_its_instruments),
        AT_HOME(effect_recipes_make_sounds_of_the_same_length_and_level),
    };
    return cmocka_run_group_tests(tests, content_set_up, content_tear_down);
}
