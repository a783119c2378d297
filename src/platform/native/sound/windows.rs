//! WASAPI. When its device is unplugged, quad-snd stops taking sounds from its queue and tells nobody. So the game
//! holds an idle stream of its own on the same device, which fails at the same moment and can be asked.

use std::ffi::c_void;
use std::mem::transmute_copy;
use std::ptr::{null, null_mut};

type Pointer = *mut c_void;
/// Negative for a failure.
type Status = i32;

#[repr(C)]
struct Guid(u32, u16, u16, [u8; 8]);

const ENUMERATOR_CLASS: Guid = Guid(0xbcde0395, 0xe52f, 0x467c, 0x8e3d_c457_9291_692e_u64.to_be_bytes());
const ENUMERATOR_INTERFACE: Guid = Guid(0xa95664d2, 0x9614, 0x4f35, 0xa746_de8d_b636_17e6_u64.to_be_bytes());
const CLIENT_INTERFACE: Guid = Guid(0x1cb9ad4c, 0xdbfa, 0x4c32, 0xb178_c2f5_68a7_03b2_u64.to_be_bytes());

const COINIT_APARTMENTTHREADED: u32 = 2;
const CLSCTX_ALL: u32 = 0x17;
const RENDER: u32 = 0;
const CONSOLE: u32 = 0;
const SHARED: u32 = 0;

// The places of methods in the tables of IUnknown, IMMDeviceEnumerator, IMMDevice and IAudioClient.
const RELEASE: usize = 2;
const GET_DEFAULT_AUDIO_ENDPOINT: usize = 4;
const ACTIVATE: usize = 3;
const GET_ID: usize = 5;
const INITIALIZE: usize = 3;
const GET_CURRENT_PADDING: usize = 6;
const GET_MIX_FORMAT: usize = 8;

type Release = unsafe extern "system" fn(Pointer) -> u32;
type Get<T> = unsafe extern "system" fn(Pointer, *mut T) -> Status;
type GetEndpoint = unsafe extern "system" fn(Pointer, u32, u32, *mut Pointer) -> Status;
type Activate = unsafe extern "system" fn(Pointer, &Guid, u32, Pointer, *mut Pointer) -> Status;
type Initialize = unsafe extern "system" fn(Pointer, u32, u32, i64, i64, Pointer, *const Guid) -> Status;

#[link(name = "ole32")]
unsafe extern "system" {
    fn CoInitializeEx(reserved: Pointer, model: u32) -> Status;
    fn CoCreateInstance(
        class: &Guid,
        outer: Pointer,
        context: u32,
        interface: &Guid,
        made: *mut Pointer,
    ) -> Status;
    fn CoTaskMemFree(memory: Pointer);
}

/// Returns the pointer that a call fills in, if it succeeds.
fn received(call: impl FnOnce(*mut Pointer) -> Status) -> Option<Pointer> {
    let mut pointer = null_mut();
    (call(&mut pointer) >= 0 && !pointer.is_null()).then_some(pointer)
}

/// A reference to a COM object.
struct Object(Pointer);

impl Object {
    /// # Safety
    /// The object's method at this place has the type `F`.
    unsafe fn method<F>(&self, place: usize) -> F {
        unsafe { transmute_copy(&*self.0.cast::<*const Pointer>().read().add(place)) }
    }
}

impl Drop for Object {
    fn drop(&mut self) {
        // SAFETY: every object has this method.
        unsafe { self.method::<Release>(RELEASE)(self.0) };
    }
}

/// The device that quad-snd would open now.
struct Device(Object);

impl Device {
    fn find() -> Option<Self> {
        // SAFETY: the calls are as mmdeviceapi.h declares them, and COM may be initialised any number of times.
        unsafe {
            CoInitializeEx(null_mut(), COINIT_APARTMENTTHREADED);
            let create = |made| {
                CoCreateInstance(&ENUMERATOR_CLASS, null_mut(), CLSCTX_ALL, &ENUMERATOR_INTERFACE, made)
            };
            let enumerator = Object(received(create)?);
            let get_default = enumerator.method::<GetEndpoint>(GET_DEFAULT_AUDIO_ENDPOINT);
            received(|device| get_default(enumerator.0, RENDER, CONSOLE, device)).map(Object).map(Self)
        }
    }

    fn id(&self) -> Option<Vec<u16>> {
        let Self(device) = self;
        // SAFETY: the ID ends in a zero, and is the caller's to free.
        unsafe {
            let text = received(|text| device.method::<Get<Pointer>>(GET_ID)(device.0, text))?;
            let id =
                (0..).map(|at| text.cast::<u16>().add(at).read()).take_while(|&unit| unit != 0).collect();
            CoTaskMemFree(text);
            Some(id)
        }
    }

    fn open_idle_stream(&self) -> Option<Object> {
        let Self(device) = self;
        // SAFETY: the calls are as audioclient.h declares them, and the format is the caller's to free.
        unsafe {
            let activate = device.method::<Activate>(ACTIVATE);
            let stream =
                Object(received(|made| activate(device.0, &CLIENT_INTERFACE, CLSCTX_ALL, null_mut(), made))?);
            let format = received(|format| stream.method::<Get<Pointer>>(GET_MIX_FORMAT)(stream.0, format))?;
            let status = stream.method::<Initialize>(INITIALIZE)(stream.0, SHARED, 0, 0, 0, format, null());
            CoTaskMemFree(format);
            (status >= 0).then_some(stream)
        }
    }
}

pub struct Output {
    id: Vec<u16>,
    idle_stream: Object,
}

impl Output {
    pub fn find() -> Option<Self> {
        let device = Device::find()?;
        Some(Self { id: device.id()?, idle_stream: device.open_idle_stream()? })
    }

    pub fn is_current(&self) -> bool {
        let stream = &self.idle_stream;
        // SAFETY: the call is as audioclient.h declares it.
        let works = unsafe { stream.method::<Get<u32>>(GET_CURRENT_PADDING)(stream.0, &mut 0) >= 0 };
        works && Device::find().and_then(|device| device.id()).is_some_and(|id| id == self.id)
    }
}
