package dev.wallkick.hal.linux;

import com.sun.jna.Memory;
import com.sun.jna.NativeLibrary;
import com.sun.jna.Pointer;
import com.sun.jna.ptr.NativeLongByReference;
import com.sun.jna.ptr.PointerByReference;
import dev.wallkick.hal.SampleSource;
import java.io.IOException;
import org.tinylog.Logger;

/** An open ALSA device. Counts cross to the library as ints, as in {@link LibC}, so writing allocates nothing. */
final class AlsaDevice implements SpeakerWorker.Device {
    /** A device rounds its buffer to whole periods. */
    private static final int ROUNDING_MILLIS = 4;

    private static final int RAN_DRY = -32;
    private static final int PLAYBACK = 0;
    private static final int FAIL_IF_BUSY = 1;
    private static final int SIGNED_16_LITTLE_ENDIAN = 2;
    private static final int INTERLEAVED = 3;

    /** Many I2S boards take nothing but stereo. */
    private static final int CHANNELS = 2;

    private static final int FRAME_BYTES = CHANNELS * Short.BYTES;

    static {
        LibC.bind(AlsaDevice.class, "libasound.so.2");
        // ALSA would print several lines for every failed try. Any function that ignores its arguments stops that.
        snd_lib_error_set_handler(NativeLibrary.getInstance("c").getFunction("getpid"));
    }

    private final Pointer pcm;
    private final short[] stereo = new short[CHANNELS * SpeakerWorker.BLOCK_SAMPLES];
    private final Memory frames = new Memory((long) FRAME_BYTES * SpeakerWorker.BLOCK_SAMPLES);

    private AlsaDevice(Pointer pcm) {
        this.pcm = pcm;
    }

    static AlsaDevice open(String name, int bufferMillis) throws IOException {
        // ALSA remembers which cards there were, and one may have been plugged in since.
        snd_config_update_free_global();
        PointerByReference handle = new PointerByReference();
        check(snd_pcm_open(handle, name, PLAYBACK, FAIL_IF_BUSY));
        AlsaDevice device = new AlsaDevice(handle.getValue());
        try {
            device.configure(bufferMillis);
        } catch (IOException refused) {
            device.close();
            throw refused;
        }
        return device;
    }

    private void configure(int bufferMillis) throws IOException {
        int rate = SampleSource.SAMPLES_PER_SECOND;
        check(snd_pcm_nonblock(pcm, 0));
        check(snd_pcm_set_params(pcm, SIGNED_16_LITTLE_ENDIAN, INTERLEAVED, CHANNELS, rate, 1, bufferMillis * 1000));
        NativeLongByReference bufferFrames = new NativeLongByReference();
        check(snd_pcm_get_params(pcm, bufferFrames, new NativeLongByReference()));
        long millis = bufferFrames.getValue().longValue() * 1000 / rate;
        if (millis > bufferMillis + ROUNDING_MILLIS) {
            Logger.warn(
                    "The sound device holds {} ms, so sounds will lag. Set [sound] output to the card's plughw: name,"
                            + " from \"aplay -L\".",
                    millis);
        }
    }

    @Override
    public boolean write(short[] samples) throws IOException {
        boolean ranDry = false;
        for (int index = 0; index < stereo.length; index++) {
            stereo[index] = samples[index / CHANNELS];
        }
        for (int sent = 0; sent < samples.length; ) {
            frames.write(0, stereo, sent * CHANNELS, stereo.length - sent * CHANNELS);
            int taken = snd_pcm_writei(pcm, frames, samples.length - sent);
            if (taken >= 0) {
                sent += taken;
            } else {
                // Starts again if the device ran dry, and fails if it has gone.
                check(snd_pcm_recover(pcm, taken, 1));
                ranDry |= taken == RAN_DRY;
            }
        }
        return ranDry;
    }

    @Override
    public void close() {
        snd_pcm_close(pcm);
        frames.close();
    }

    private static void check(int result) throws IOException {
        if (result < 0) {
            throw new IOException(snd_strerror(result));
        }
    }

    private static native int snd_lib_error_set_handler(Pointer handler);

    private static native int snd_config_update_free_global();

    private static native int snd_pcm_open(PointerByReference pcm, String name, int stream, int mode);

    private static native int snd_pcm_nonblock(Pointer pcm, int nonBlocking);

    private static native int snd_pcm_set_params(
            Pointer pcm, int format, int access, int channels, int rate, int mayResample, int bufferMicros);

    private static native int snd_pcm_get_params(
            Pointer pcm, NativeLongByReference bufferFrames, NativeLongByReference periodFrames);

    private static native int snd_pcm_writei(Pointer pcm, Pointer frames, int count);

    private static native int snd_pcm_recover(Pointer pcm, int error, int silent);

    private static native int snd_pcm_close(Pointer pcm);

    private static native String snd_strerror(int error);
}
