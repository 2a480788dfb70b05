// Any client may be the writer, so each must know this request from the start.
import './links.ts';
