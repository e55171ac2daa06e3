matinee_tests(USES draw support)
target_link_options(draw_gpu_test PRIVATE -Wl,--wrap=SDL_SetTextureBlendMode)
