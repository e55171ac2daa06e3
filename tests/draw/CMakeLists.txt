matinee_tests(USES draw support)
target_link_options(draw_gpu_test PRIVATE -Wl,--wrap=SDL_SetTextureBlendMode)
target_link_options(draw_machines_test PRIVATE -Wl,--wrap=machine_of,--wrap=thing_kind_is_machine,--wrap=thing_box)
target_link_options(draw_large_objects_test PRIVATE -Wl,--wrap=canvas_device_point)
