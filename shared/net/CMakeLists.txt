matinee_module(net USES content PACKAGES libsodium libzstd)
