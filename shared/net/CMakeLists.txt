matinee_module(net USES sim PACKAGES libenet libsodium libzstd)
