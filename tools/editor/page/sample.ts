// Something to try for a visitor to the site who has brought no art.
import movesUrl from '../sample/fencer.json?url';
import imageUrl from '../sample/fencer.png?url';

async function download(url: string, name: string, type: string): Promise<File> {
  const response = await fetch(url);
  return new File([await response.blob()], name, { type });
}

export function sampleFiles(): Promise<File[]> {
  return Promise.all([
    download(movesUrl, 'fencer.json', 'application/json'),
    download(imageUrl, 'fencer.png', 'image/png'),
  ]);
}
