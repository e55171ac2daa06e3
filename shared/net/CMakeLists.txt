matinee_module(net USES content PACKAGES libenet libsodium libzstd)
